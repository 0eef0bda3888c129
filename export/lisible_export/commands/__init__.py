"""Each module here is one subcommand of `lisible-export`."""
