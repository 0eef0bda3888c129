"""A sheet for a class, made from a report. The web app and the DOCX file show the same content."""
