"""Any game's fonts, drawings, page layout, and PDF, PNG and SVG."""
