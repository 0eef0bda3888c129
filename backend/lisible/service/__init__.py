"""The routes that the server and the extension's engine both answer. Nothing here needs Flask."""
