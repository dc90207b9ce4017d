//! A PDF of one page, with its fonts embedded.

mod font;
mod page;
mod stream;

use kurbo::{Affine, Shape};
use pdf_writer::{Finish, Name, Rect, Ref, TextStr};

use super::drawing::Drawing;
use super::fallback::Fonts;
use super::surface::{self, Surface};
use crate::error::{Error, Result};
use page::{Page, name};

const POINTS_PER_PIXEL: f64 = 0.75;

pub fn pdf(drawing: &Drawing) -> Result<Vec<u8>> {
    let (fonts, (width, height)) = (Fonts::of(drawing), drawing.size());
    let (width, height) = (width * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL);
    let scale = width / drawing.scene.width;
    // A page's y runs upwards.
    let mut page = Page::new(Affine::new([scale, 0.0, 0.0, -scale, 0.0, height]));
    if !drawing.is_transparent() {
        let whole = kurbo::Rect::new(0.0, 0.0, drawing.scene.width, height / scale).to_path(0.1);
        let paper = drawing.colour(drawing.options.style.background);
        page.path(Affine::IDENTITY, &whole, Some(paper), None);
    }
    surface::draw(drawing, &drawing.scene.shapes, &fonts, Affine::IDENTITY, &mut page);
    let Page { mut file, mut next_id, content, fonts: used, images, opacities } = page;

    let mut embedded = Vec::new();
    for (&face, glyphs) in &used {
        let id = glyphs.embed(&fonts.faces[face], &mut file, &mut next_id);
        let failed = |cause| Error::failure(format!("cannot put a font in the PDF: {cause}"));
        embedded.push((face, id.map_err(failed)?));
    }
    let [catalog, tree, leaf, contents, about] = std::array::from_fn(|_| next_id.bump());
    stream::write(&mut file, contents, &content.finish(), |_| {});
    let mut page = file.page(leaf);
    page.parent(tree)
        .media_box(Rect::new(0.0, 0.0, width as f32, height as f32))
        .contents(contents);
    let mut resources = page.resources();
    let mut list = |kind: &[u8], ids: Vec<(usize, Ref)>| {
        let mut list = resources.insert(Name(kind)).dict();
        for (at, id) in ids {
            list.pair(Name(&name(at)), id);
        }
    };
    list(b"Font", embedded);
    list(b"XObject", images.into_iter().enumerate().collect());
    list(b"ExtGState", opacities.into_iter().map(|(_, id)| id).enumerate().collect());
    resources.finish();
    page.finish();
    file.pages(tree).kids([leaf]).count(1);
    file.catalog(catalog).pages(tree);
    file.document_info(about).title(TextStr(&drawing.title));
    Ok(file.finish())
}
