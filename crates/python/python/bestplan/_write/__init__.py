"""A plan to what Python users expect of it.

| file | gives |
| --- | --- |
| `sheets` | Its tables, and each as a DataFrame |
| `display` | Its text, and its HTML for a notebook |
| `disk` | A saved file |
"""
