//! Pages as a PDF file. It embeds no font, which keeps it and this library small.

use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};

use super::font::{printable, width};
use super::page::{Mark, Page};
use crate::error::{Result, refused};
use crate::picture::canvas::{Pen, Point, hundredths};

const POINTS_PER_MM: f64 = 72.0 / 25.4;
const FONTS: [Name; 2] = [Name(b"Helvetica"), Name(b"Helvetica-Bold")];
/// Helvetica has a minus, but Windows-1252 has no code for it. This one is free.
const MINUS: u8 = 127;

/// The bytes of a PDF file.
pub fn pdf(pages: &[Page]) -> Result<Vec<u8>> {
    let [catalog, tree, info, encoding, regular, bold] = [1, 2, 3, 4, 5, 6].map(Ref::new);
    let page_id = |index: usize| Ref::new(7 + 2 * index as i32);
    let mut pdf = Pdf::new();
    pdf.set_version(1, 4);
    pdf.catalog(catalog).pages(tree).lang(TextStr("en"));
    pdf.pages(tree).kids((0..pages.len()).map(page_id)).count(pages.len() as i32);
    let title = pages.first().map_or("", |page| &page.title);
    pdf.document_info(info).title(TextStr(title)).producer(TextStr("magicsq"));
    pdf.indirect(encoding)
        .start::<pdf_writer::writers::Encoding>()
        .base_encoding(Name(b"WinAnsiEncoding"))
        .differences()
        .consecutive(MINUS, [Name(b"minus")]);
    for (id, name) in [regular, bold].into_iter().zip(FONTS) {
        pdf.type1_font(id).base_font(name).pair(Name(b"Encoding"), encoding);
    }

    for (index, page) in pages.iter().enumerate() {
        let (id, [width, height]) = (page_id(index), page.size.map(points));
        let contents = Ref::new(id.get() + 1);
        pdf.page(id)
            .parent(tree)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .contents(contents)
            .resources()
            .fonts()
            .pairs(FONTS.into_iter().zip([regular, bold]));
        pdf.stream(contents, &draw(page)?.finish());
    }
    Ok(pdf.finish())
}

/// Refuses a title that [`pdf`] would, before any puzzle is made.
pub fn require_pdf_text(text: &str) -> Result<()> {
    encoded(&printable(text)).map(drop)
}

fn draw(page: &Page) -> Result<Content> {
    let mut content = Content::new();
    let at = |[x, y]: Point| [x, page.size[1] - y].map(points);
    for mark in &page.marks {
        match *mark {
            Mark::Patch { corner, side, colour } => {
                let ([x, y], [red, green, blue]) = (at(corner), rgb(colour));
                content.set_fill_rgb(red, green, blue);
                content.rect(x, y, points(side), -points(side)).fill_nonzero();
            }
            Mark::Frame { corner, size, pen } => {
                let ([x, y], [width, height]) = (at(corner), size.map(points));
                take_pen(&mut content, pen).rect(x, y, width, -height).stroke();
            }
            Mark::Line { from, to, pen } => {
                let [from, to] = [from, to].map(at);
                take_pen(&mut content, pen)
                    .move_to(from[0], from[1])
                    .line_to(to[0], to[1])
                    .stroke();
            }
            Mark::Text { centre: [x, y], font, ref text } => {
                let [x, y] = at([x - width(text, font) / 2.0, y + 0.35 * font.size]);
                let [red, green, blue] = rgb(font.colour);
                content.set_fill_rgb(red, green, blue).begin_text();
                content.set_font(FONTS[usize::from(font.is_bold)], points(font.size));
                content.next_line(x, y).show(Str(&encoded(text)?)).end_text();
            }
        }
    }
    Ok(content)
}

fn take_pen(content: &mut Content, pen: Pen) -> &mut Content {
    let [red, green, blue] = rgb(pen.colour);
    content.set_dash_pattern(pen.is_dashed.then(|| points(3.0 * pen.width)), 0.0);
    content.set_stroke_rgb(red, green, blue).set_line_width(points(pen.width))
}

fn encoded(text: &str) -> Result<Vec<u8>> {
    let code = |character: char| match character {
        '−' => Ok(MINUS),
        _ => match encoding_rs::WINDOWS_1252.encode(character.encode_utf8(&mut [0; 4])) {
            (bytes, _, false) => Ok(bytes[0]),
            _ => Err(refused!(
                "the PDF's font has Western European letters only, and no {character:?}: \
                 change the title, or print the SVG"
            )),
        },
    };
    text.chars().map(code).collect()
}

fn points(millimetres: f64) -> f32 {
    hundredths(millimetres * POINTS_PER_MM) as f32
}

/// From `#rrggbb`.
fn rgb(colour: &str) -> [f32; 3] {
    let [_, channels @ ..] = u32::from_str_radix(&colour[1..], 16).unwrap_or(0).to_be_bytes();
    channels.map(|channel| hundredths(f64::from(channel) / 255.0) as f32)
}
