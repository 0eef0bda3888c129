"""Every module here is a command of the same name, imported only when it is run."""
