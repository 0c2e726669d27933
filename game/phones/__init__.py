"""The server that phones talk to, and the page that it gives them. See docs/phones.md."""
