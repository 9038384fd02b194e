"""Widgets: Python answers each request from the page with HTML and writes."""
