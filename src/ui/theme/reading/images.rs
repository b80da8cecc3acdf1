//! How large an image is, found before any memory is set aside for its pixels.

use std::cell::Cell;
use std::rc::Rc;

use gtk::gdk_pixbuf::PixbufLoader;
use gtk::prelude::*;

use crate::store::read_at_most;
use crate::text::tr;

const LARGEST_FILE: u64 = 32 << 20;
const LONGEST_SIDE: i32 = 8192;
const CHUNK: usize = 4096;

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
    let (width, height) = declared_size(image).unwrap_or_default();
    if width.max(height) > LONGEST_SIDE {
        return Err(tr!(
            "the image is over the limit of {size} px a side",
            size = LONGEST_SIDE
        ));
    }
    Ok(u64::from(width.unsigned_abs()) * u64::from(height.unsigned_abs()))
}

fn declared_size(image: &[u8]) -> Option<(i32, i32)> {
    let (loader, size) = (PixbufLoader::new(), Rc::new(Cell::new(None)));
    let declared = size.clone();
    loader.connect_size_prepared(move |loader, width, height| {
        declared.set(Some((width, height)));
        // This tells the loader that the pixels are not wanted.
        loader.set_size(0, 0);
    });
    for chunk in image.chunks(CHUNK) {
        if loader.write(chunk).is_err() || size.get().is_some() {
            break;
        }
    }
    let _ = loader.close();
    size.get()
}
