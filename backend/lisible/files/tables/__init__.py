"""CSV, TSV and XLSX, in and out."""
