"""The browser edition's Python, which runs on Pyodide in two of the page's workers.

One has the tables, and the other the bots and the coach. Only `bridge` knows of JavaScript.
"""
