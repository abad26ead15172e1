//! Paints the vertices of a mesh at run time.
