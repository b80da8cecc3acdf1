//! The size that an SVG picture declares, and whether this system can show one.

use std::io::Read;
use std::sync::LazyLock;

use cssparser::{Parser, Token as CssToken};
use gio::prelude::*;
use gtk::gdk;
use xmlparser::{Token, Tokenizer};

use crate::text::decode;

/// Room for a licence and a list of entities before the first element.
const LONGEST_HEAD: usize = 256 << 10;
const GZIP_MARK: &[u8] = b"\x1f\x8b";

/// GTK leaves out a picture that it cannot read, and says nothing.
pub(in crate::ui) fn lacks_svg() -> bool {
    const DOT: &[u8] = b"<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>";
    static LACKS_SVG: LazyLock<bool> =
        LazyLock::new(|| gdk::Texture::from_bytes(&glib::Bytes::from_static(DOT)).is_err());
    *LACKS_SVG
}

/// Its width and height in pixels, or None if it is no SVG.
pub(super) fn declared_size(image: &[u8]) -> Option<(usize, usize)> {
    let head = head_of(image);
    let text = decode(&head);
    let mut tokens = Tokenizer::from(&*text).map_while(Result::ok);
    let root = tokens.find_map(|token| match token {
        Token::ElementStart { local, .. } => Some(local),
        _ => None,
    })?;
    let (mut width, mut height, mut view) = (None, None, None);
    while let Some(Token::Attribute { local, value, .. }) = tokens.next() {
        match local.as_str() {
            "width" => width = length(&value),
            "height" => height = length(&value),
            "viewBox" => view = view_size(&value),
            _ => {}
        }
    }
    let (across, down) = view.unwrap_or((1.0, 1.0));
    let (width, height) = match (width, height) {
        (Some(width), Some(height)) => (width, height),
        (Some(width), None) => (width, width * down / across),
        (None, Some(height)) => (height * across / down, height),
        (None, None) => (across, down),
    };
    (root == "svg").then_some((width.ceil() as usize, height.ceil() as usize))
}

fn head_of(image: &[u8]) -> Vec<u8> {
    let head = image[..image.len().min(LONGEST_HEAD)].to_vec();
    if !head.starts_with(GZIP_MARK) {
        return head;
    }
    let packed = gio::MemoryInputStream::from_bytes(&glib::Bytes::from_owned(head));
    let gzip = gio::ZlibDecompressor::new(gio::ZlibCompressorFormat::Gzip);
    let unpacked = gio::ConverterInputStream::new(&packed, &gzip).into_read();
    let mut head = Vec::new();
    // The part before any damage will do.
    let _ = unpacked.take(LONGEST_HEAD as u64).read_to_end(&mut head);
    head
}

/// In pixels. A percentage says nothing of that.
fn length(text: &str) -> Option<f32> {
    match Parser::new(text).next().ok()? {
        CssToken::Number { value, .. } => Some(*value),
        CssToken::Dimension { value, unit, .. } => {
            let pixels = match &*unit.to_ascii_lowercase() {
                "in" => 96.0,
                "cm" => 96.0 / 2.54,
                "mm" => 96.0 / 25.4,
                "pt" => 96.0 / 72.0,
                "pc" | "em" => 16.0,
                "ex" | "ch" => 8.0,
                _ => 1.0,
            };
            Some(value * pixels)
        }
        _ => None,
    }
}

fn view_size(view_box: &str) -> Option<(f32, f32)> {
    let fields = view_box.split(|c: char| c == ',' || c.is_whitespace());
    match Vec::from_iter(fields.filter_map(|field| field.parse().ok()))[..] {
        [_, _, across, down] => Some((across, down)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_size_is_read_however_it_is_declared() {
        for (attributes, size) in [
            ("width='200' height='100px'", (200, 100)),
            ("width=' 2in' height='9e3'", (192, 9000)),
            ("viewBox='0 0 9000,50'", (9000, 50)),
            ("width='100%' height='100%' viewBox='-1 -1 30 20'", (30, 20)),
            ("height='40' stroke-width='9' viewBox='0 0 3 2'", (60, 40)),
        ] {
            let head = "\u{feff}<?xml version='1.0'?><!-- <svg width='1'> --><!DOCTYPE svg [<!ENTITY a 'b'>]>";
            let svg = format!("{head}<svg {attributes}><rect width='7' height='7'/>");
            assert_eq!(declared_size(svg.as_bytes()), Some(size), "{attributes}");
        }
        assert_eq!(declared_size(b"<html width='9'/>"), None);
        assert_eq!(declared_size(b".cell { color: red; }"), None);
    }

    #[test]
    fn a_compressed_picture_has_its_size_too() {
        let svg = glib::Bytes::from_static(b"<svg width='9000' height='2'/>");
        let gzip = gio::ZlibCompressor::new(gio::ZlibCompressorFormat::Gzip, -1);
        let stream =
            gio::ConverterInputStream::new(&gio::MemoryInputStream::from_bytes(&svg), &gzip);
        let mut packed = Vec::new();
        stream.into_read().read_to_end(&mut packed).unwrap();
        assert_eq!(declared_size(&packed), Some((9000, 2)));
    }
}
