"""Every module here has `routes`, which joins the table."""
