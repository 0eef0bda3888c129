"""One report on a text, table, document or film, shared by the command line, Python and the web app."""
