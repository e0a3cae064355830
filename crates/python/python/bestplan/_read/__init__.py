"""Python values to what the library reads.

| file | turns |
| --- | --- |
| `values` | A keyword's value into its request's |
| `files` | Paths, frames and open files into the names in a request |
| `frames` | A DataFrame into columns, and those into CSV |
| `cells` | One value into a cell's text |
| `tracking` | A kloppy dataset into positions and squads |
| `coordinates` | kloppy's coordinates into metres from the centre spot |
| `orientation` | kloppy's orientation into each team's direction |
"""
