//! Copies the one serif face that the game uses out of `typst-assets`, so that only it is embedded,
//! and gives the Windows exe its icon.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    copy_serif()?;
    #[cfg(windows)]
    embed_icon();
    Ok(())
}

/// Here, as for the build dependency, `cfg(windows)` is about the host. The variable is about the target.
#[cfg(windows)]
fn embed_icon() {
    const ICON: &str = "packaging/wardroom.ico";

    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    println!("cargo::rerun-if-changed={ICON}");
    let mut resource = winresource::WindowsResource::new();
    resource
        .set_icon(ICON)
        .set("ProductName", "Wardroom")
        .set("FileDescription", "Wardroom");
    // Not every toolchain has a resource compiler, and the game runs without its icon.
    if let Err(error) = resource.compile() {
        println!("cargo::warning=the exe will have no icon: {error}");
    }
}

#[cfg(feature = "gui")]
fn copy_serif() -> std::io::Result<()> {
    use std::io::Error;

    const NAME: &[u8] = b"LibertinusSerif-Semibold";
    let is_named = |font: &&[u8]| {
        font.windows(NAME.len() + 1)
            .any(|bytes| bytes.starts_with(NAME) && !bytes[NAME.len()].is_ascii_alphabetic())
    };
    let font = typst_assets::fonts()
        .find(is_named)
        .ok_or_else(|| Error::other("typst-assets has no Libertinus Serif Semibold"))?;
    let folder = std::env::var_os("OUT_DIR").ok_or_else(|| Error::other("OUT_DIR is not set"))?;
    std::fs::write(std::path::Path::new(&folder).join("serif.otf"), font)
}
