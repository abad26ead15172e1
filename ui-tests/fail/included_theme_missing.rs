fn main() {
    wbp::include_theme!("ui/drak.theme.toml");
}
