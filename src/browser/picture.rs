//! Cutting a player's picture down to a portrait.

use leptos::prelude::{document, window};
use mettle::rules::MAX_PORTRAIT;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap};

const MAX_MEGABYTES: u32 = 30;
/// The side in pixels and the JPEG quality to try, until one is small enough.
const ATTEMPTS: [(u32, f64); 4] = [(192, 0.85), (192, 0.65), (144, 0.6), (96, 0.5)];

/// Why a file cannot be a portrait.
#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("That file is over {MAX_MEGABYTES} MB. Choose a smaller picture.")]
    TooLarge,
    #[error("That file is not a picture that this browser can open. Choose a JPEG, PNG or WebP.")]
    NotAPicture,
    #[error("This browser would not shrink the picture.")]
    NotShrunk,
}

/// The middle square of the picture, as a `data:` address. Safari can only encode JPEG and PNG.
pub async fn portrait(file: &File) -> Result<String, PictureError> {
    if file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
        return Err(PictureError::TooLarge);
    }
    let picture = decode(file).await.map_err(|_| PictureError::NotAPicture)?;
    let mut attempts =
        ATTEMPTS.iter().filter_map(|&(side, quality)| encode(&picture, side, quality).ok());
    let portrait = attempts.find(|address| address.len() <= MAX_PORTRAIT);
    picture.close();
    portrait.ok_or(PictureError::NotShrunk)
}

async fn decode(file: &File) -> Result<ImageBitmap, JsValue> {
    JsFuture::from(window().create_image_bitmap_with_blob(file)?).await?.dyn_into()
}

fn encode(picture: &ImageBitmap, side: u32, quality: f64) -> Result<String, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.dyn_into()?;
    canvas.set_width(side);
    canvas.set_height(side);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.dyn_into()?;
    let side = f64::from(side);
    // A JPEG has no transparency, and would turn it black.
    pen.set_fill_style_str("white");
    pen.fill_rect(0.0, 0.0, side, side);

    let scale = side / f64::from(picture.width().min(picture.height()));
    let (width, height) = (f64::from(picture.width()) * scale, f64::from(picture.height()) * scale);
    // In a tall picture, the face is more often above the middle.
    let (left, top) = ((side - width) / 2.0, (side - height) / 4.0);
    pen.draw_image_with_image_bitmap_and_dw_and_dh(picture, left, top, width, height)?;
    canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &quality.into())
}
