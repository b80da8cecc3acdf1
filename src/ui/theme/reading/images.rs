//! How large an image is, found before any memory is set aside for its pixels.
//!
//! Only headers are read. With glycin, GTK's own loaders decode all of an image to tell its size.

use gio::prelude::*;

use super::svg;
use crate::store::read_at_most;
use crate::text::tr;

const LARGEST_FILE: u64 = 32 << 20;
const LONGEST_SIDE: usize = 8192;

/// What is no picture has none, and is found when it is decoded.
pub(super) fn pixels_in_file(image: &gio::File) -> Result<u64, String> {
    match image.path() {
        Some(path) if path.metadata().is_ok_and(|file| file.len() > LARGEST_FILE) => Err(tr!(
            "the file is over the limit of {size} MiB",
            size = LARGEST_FILE >> 20
        )),
        Some(path) => pixels(&read_at_most(&path, LARGEST_FILE).unwrap_or_default()),
        None => {
            let resource = image.load_bytes(gio::Cancellable::NONE);
            match resource.map_or(Ok(0), |(bytes, _)| pixels(&bytes))? {
                // GTK aborts at a resource that it cannot decode.
                0 => Err(tr!("the image cannot be read").into()),
                count => Ok(count),
            }
        }
    }
}

pub(super) fn pixels_in_data_url(url: &str) -> Result<u64, String> {
    let (kind, data) = url.split_once(',').unwrap_or_default();
    let Ok(bytes) = glib::Uri::unescape_bytes(data, None) else {
        return Ok(0);
    };
    if kind.to_ascii_lowercase().contains(";base64") {
        let text = String::from_utf8_lossy(&bytes).replace('\0', "");
        pixels(&glib::base64_decode(&text))
    } else {
        pixels(&bytes)
    }
}

fn pixels(image: &[u8]) -> Result<u64, String> {
    let (width, height) = if let Ok(size) = imagesize::blob_size(image) {
        (size.width, size.height)
    } else if let Some(size) = svg::declared_size(image) {
        if svg::lacks_svg() {
            return Err(tr!(
                "this system cannot show SVG pictures; install librsvg’s image loader"
            )
            .into());
        }
        size
    } else {
        (0, 0)
    };
    if width.max(height) > LONGEST_SIDE {
        return Err(tr!(
            "the image is over the limit of {size} px a side",
            size = LONGEST_SIDE
        ));
    }
    Ok((width * height) as u64)
}
