//! A game can be saved as an animated GIF, with a picture and a caption for each step.

use super::drawing::{Canvas, Drawing, Geometry, Path, Rectangle};
use super::picture::WIDTH;
use super::{CardNames, Picture, reading_time};
use crate::text::odds::rules_summary;
use crate::text::{Message, message, narrate};
use crate::trick::Frame;
use crate::web::ui::Point;
use gif::{Encoder, Repeat};

/// This makes the GIF 1,280 pixels wide: sharp on a slide, and small enough to mail.
const DENSITY: f64 = 0.8;
const HEADING_HEIGHT: f64 = 70.0;
const HEADING_SIZE: f64 = 44.0;
const CAPTION_HEIGHT: f64 = 140.0;
const CAPTION_WIDTH: f64 = WIDTH - 120.0;
const LETTER_SIZE: f64 = 30.0;
const LINE_HEIGHT: f64 = 40.0;
const MILLISECONDS_ON_THE_LAST_STEP: u32 = 5000;
/// The palette is learnt from one pixel in this many, which may be from 1 to 30.
const SAMPLING: i32 = 20;

/// The GIF is drawn one step at a time, so that the page can show progress.
pub struct AnimatedGif {
    frames: Vec<Frame>,
    steps_drawn: usize,
    names: CardNames,
    canvas: Canvas,
    size: Point,
    encoder: Encoder<Vec<u8>>,
}

impl AnimatedGif {
    /// This and the other methods return `None` if the browser refuses the canvas.
    pub fn start(frames: Vec<Frame>, names: CardNames) -> Option<Self> {
        let height = |frame: &Frame| Picture::of(frame.clone()).layers(names).height;
        let tallest = frames.iter().map(height).reduce(f64::max)?;
        let size = Point::new(WIDTH, HEADING_HEIGHT + tallest + CAPTION_HEIGHT);
        let mut canvas = Canvas::off_screen()?;
        canvas.cover(Rectangle::around([Point::default(), size])?, DENSITY);
        let (width, height) = canvas.size_in_pixels();
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).ok()?;
        encoder.set_repeat(Repeat::Infinite).ok()?;
        Some(Self {
            frames,
            steps_drawn: 0,
            names,
            canvas,
            size,
            encoder,
        })
    }

    pub fn steps_drawn(&self) -> usize {
        self.steps_drawn
    }

    pub fn is_finished(&self) -> bool {
        self.steps_drawn == self.frames.len()
    }

    pub fn draw_next_step(&mut self) -> Option<()> {
        let frame = self.frames.get(self.steps_drawn)?.clone();
        self.steps_drawn += 1;
        let milliseconds = if self.is_finished() {
            MILLISECONDS_ON_THE_LAST_STEP
        } else {
            reading_time(&frame)
        };

        self.paint(frame);
        let (width, height) = self.canvas.size_in_pixels();
        let mut pixels = self.canvas.pixels()?;
        let mut image = gif::Frame::from_rgba_speed(width, height, &mut pixels, SAMPLING);
        image.delay = (milliseconds / 10) as u16;
        self.encoder.write_frame(&image).ok()
    }

    pub fn into_gif(self) -> Option<Vec<u8>> {
        self.encoder.into_inner().ok()
    }

    fn paint(&mut self, frame: Frame) {
        let mut felt = Drawing::new();
        let whole = Path::rounded_rectangle(Point::default(), self.size, 0.0);
        felt.fill(Geometry::Path(whole), "felt");
        let heading = match frame.target() {
            Some(card) => message!("film-target", card),
            None => rules_summary(frame.rules()),
        };
        let heading = self.names.in_plain_text(&[heading]);
        let centre = Point::new(WIDTH / 2.0, HEADING_HEIGHT * 0.7);
        felt.fill(
            Geometry::text(heading, centre, HEADING_SIZE, true),
            "accent",
        );
        let lines = self.caption_lines(&narrate(&frame).into_sentences());
        let middle = self.size.y - (CAPTION_HEIGHT + LINE_HEIGHT * lines.len() as f64) / 2.0;
        for (index, line) in lines.into_iter().enumerate() {
            let centre = Point::new(WIDTH / 2.0, middle + LINE_HEIGHT * index as f64);
            felt.fill(Geometry::text(line, centre, LETTER_SIZE, false), "chalk");
        }
        self.canvas.add(Point::default(), &felt.shapes);
        for (corner, shapes) in Picture::of(frame).layers(self.names).shapes {
            self.canvas
                .add(corner + Point::new(0.0, HEADING_HEIGHT), &shapes);
        }
    }

    fn caption_lines(&self, sentences: &[Message]) -> Vec<String> {
        let caption = self.names.in_plain_text(sentences);
        let mut lines = vec![String::new()];
        // Chinese has no spaces.
        for word in caption.split_inclusive([' ', '，', '。']) {
            let line = lines.last_mut().expect("there is a first line");
            if self
                .canvas
                .text_width(&format!("{line}{word}"), LETTER_SIZE)
                <= CAPTION_WIDTH
            {
                line.push_str(word);
            } else {
                lines.push(word.to_owned());
            }
        }
        lines
    }
}
