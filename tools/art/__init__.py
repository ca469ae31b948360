"""What draws the example projects' pictures; tools/draw_art.py runs it.

The toolkit is `color`, `shapes`, `picture`, `noise`, `lettering`, `font` and `sheet`. Every other
module or package is named after a project, and has a function `draw() -> sheet.Art`.
"""
