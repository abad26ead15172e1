//! wbp from end to end, a module a topic. They form one binary, so that they are linked once.

mod asset_animations;
mod asset_files;
mod asset_graphs;
mod asset_widgets;
mod binder;
mod bundle;
mod cargo;
mod corpus;
mod derive;
mod docs;
mod fields;
mod frozen;
mod hostile_assets;
mod limits;
mod looks;
mod menu;
mod passes;
mod references;
mod robustness;
mod saved_forms;
mod toml_faults;
mod toml_values;
mod validate;
mod views;
