//! Cutting a player's picture down to a portrait.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap};

use crate::form::MAX_PORTRAIT;

const MAX_MEGABYTES: u32 = 30;
/// An iPhone draws nothing on a larger canvas.
const MAX_CANVAS_PIXELS: f64 = 16e6;
/// Enough for the closest crop to be sharp.
const WORKING_SIDE: f64 = 768.0;
const MAX_ZOOM: f64 = 4.0;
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

/// Which square of a picture is kept. Each figure is from 0 to 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Crop {
    /// At 0 the square is as large as fits.
    pub zoom: f64,
    pub across: f64,
    pub down: f64,
}

impl Default for Crop {
    /// In a tall picture, the head is at the top.
    fn default() -> Self {
        Self { zoom: 0.0, across: 0.5, down: 0.0 }
    }
}

/// A picture that is ready to be cropped, any number of times.
pub struct Picture {
    canvas: HtmlCanvasElement,
    /// A JPEG has no transparency, so this colour takes its place.
    backdrop: &'static str,
}

impl Picture {
    pub async fn open(file: &File) -> Result<Self, PictureError> {
        if file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
            return Err(PictureError::TooLarge);
        }
        let bitmap = decode(file).await.map_err(|_| PictureError::NotAPicture)?;
        let picture = Self::of(&bitmap).map_err(|_| PictureError::NotShrunk);
        bitmap.close();
        picture
    }

    fn of(bitmap: &ImageBitmap) -> Result<Self, JsValue> {
        let (width, height) = (f64::from(bitmap.width()), f64::from(bitmap.height()));
        let scale = (MAX_CANVAS_PIXELS / (width * height)).sqrt().min(1.0);
        let (width, height) = (width * scale, height * scale);
        let (canvas, pen) = new_canvas(width, height)?;
        pen.draw_image_with_image_bitmap_and_dw_and_dh(bitmap, 0.0, 0.0, width, height)?;
        let canvas = shrunk(canvas, WORKING_SIDE)?;
        let backdrop = if is_light(&canvas)? { "#26231c" } else { "white" };
        Ok(Self { canvas, backdrop })
    }

    /// That square of it, as a `data:` address. Safari can only encode JPEG and PNG.
    pub fn portrait(&self, crop: Crop) -> Result<String, PictureError> {
        let square = self.square(crop).map_err(|_| PictureError::NotShrunk)?;
        let mut attempts =
            ATTEMPTS.iter().filter_map(|&(side, quality)| encode(&square, side, quality).ok());
        attempts.find(|address| address.len() <= MAX_PORTRAIT).ok_or(PictureError::NotShrunk)
    }

    fn square(&self, Crop { zoom, across, down }: Crop) -> Result<HtmlCanvasElement, JsValue> {
        let (width, height) = size_of(&self.canvas);
        let side = (width.min(height) / (1.0 + zoom * (MAX_ZOOM - 1.0))).round();
        let (square, pen) = new_canvas(side, side)?;
        pen.set_fill_style_str(self.backdrop);
        pen.fill_rect(0.0, 0.0, side, side);
        let (left, top) = (((side - width) * across).round(), ((side - height) * down).round());
        pen.draw_image_with_html_canvas_element(&self.canvas, left, top)?;
        Ok(square)
    }
}

async fn decode(file: &File) -> Result<ImageBitmap, JsValue> {
    JsFuture::from(window().create_image_bitmap_with_blob(file)?).await?.dyn_into()
}

fn new_canvas(
    width: f64,
    height: f64,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.dyn_into()?;
    canvas.set_width((width.round() as u32).max(1));
    canvas.set_height((height.round() as u32).max(1));
    let pen = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.dyn_into()?;
    Ok((canvas, pen))
}

fn size_of(canvas: &HtmlCanvasElement) -> (f64, f64) {
    (canvas.width().into(), canvas.height().into())
}

fn resized(
    old: &HtmlCanvasElement,
    width: f64,
    height: f64,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    // An odd side loses half a pixel, so that each new pixel is an even blend of the old.
    let (canvas, pen) = new_canvas(width.floor(), height.floor())?;
    pen.draw_image_with_html_canvas_element_and_dw_and_dh(old, 0.0, 0.0, width, height)?;
    Ok((canvas, pen))
}

/// Halves a picture until its shorter side is under twice `side`. A larger leap would skip pixels.
fn shrunk(mut canvas: HtmlCanvasElement, side: f64) -> Result<HtmlCanvasElement, JsValue> {
    while let (width, height) = size_of(&canvas)
        && width.min(height) >= 2.0 * side
    {
        canvas = resized(&canvas, width / 2.0, height / 2.0)?.0;
    }
    Ok(canvas)
}

/// Whether what is drawn on it, as against what is transparent, is too light to show on white.
fn is_light(canvas: &HtmlCanvasElement) -> Result<bool, JsValue> {
    const SAMPLE: f64 = 64.0;
    let (_, pen) = resized(&shrunk(canvas.clone(), SAMPLE)?, SAMPLE, SAMPLE)?;
    let (mut light, mut drawn) = (0.0, 0.0);
    for pixel in pen.get_image_data(0.0, 0.0, SAMPLE, SAMPLE)?.data().as_chunks().0 {
        let [red, green, blue, opacity] = pixel.map(f64::from);
        light += (0.3 * red + 0.6 * green + 0.1 * blue) * opacity;
        drawn += opacity;
    }
    Ok(light > 150.0 * drawn)
}

fn encode(square: &HtmlCanvasElement, side: u32, quality: f64) -> Result<String, JsValue> {
    let side = f64::from(side);
    let (canvas, _) = resized(&shrunk(square.clone(), side)?, side, side)?;
    canvas.to_data_url_with_type_and_encoder_options("image/jpeg", &quality.into())
}
