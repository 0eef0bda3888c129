"""Every module here that has a `blueprint` is registered by the app factory."""
