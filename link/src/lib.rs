//! Sends saved widget blueprints and glTF meshes to a running game.
