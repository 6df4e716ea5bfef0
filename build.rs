//! Copies the one serif face that the game uses out of `typst-assets`, so that only it is embedded.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "gui")]
    copy_serif()?;
    Ok(())
}

#[cfg(feature = "gui")]
fn copy_serif() -> std::io::Result<()> {
    use std::io::Error;

    const NAME: &[u8] = b"LibertinusSerif-Semibold";
    let is_named = |font: &&[u8]| {
        font.windows(NAME.len() + 1).any(|bytes| bytes.starts_with(NAME) && !bytes[NAME.len()].is_ascii_alphabetic())
    };
    let font = typst_assets::fonts()
        .find(is_named)
        .ok_or_else(|| Error::other("typst-assets has no Libertinus Serif Semibold"))?;
    let folder = std::env::var_os("OUT_DIR").ok_or_else(|| Error::other("OUT_DIR is not set"))?;
    std::fs::write(std::path::Path::new(&folder).join("serif.otf"), font)
}
