"""The one Markdown reader, for pages and for the texts in YAML.

`document.read` turns a text into a tree, and a `writer.Writer` turns the tree into HTML. Nothing
here touches a file or knows of a site. The Workshop runs this code in the browser.
"""
