//! A frame as an SVG file. It has plain shapes and attributes only, since slide programs ignore style sheets.

use crate::trick::{Card, Frame, Position, Rings};
use crate::web::components::{Attention, Marks, suit_path};
use crate::web::geometry::{Outline, Point, RingLayout, RowLayout, Space, arrow};
use crate::web::words::{Words, say};

const WIDTH: f64 = 1600.0;
const MARGIN: f64 = 32.0;
const ROW_HEIGHT: f64 = 380.0;
const RINGS_HEIGHT: f64 = 456.0;

/// `token` gives the colour that the style sheet has under a name.
pub fn picture(frame: &Frame, words: Words, token: &dyn Fn(&str) -> String) -> String {
    let mut canvas =
        Canvas { shapes: String::new(), words, token, marks: Marks::new(frame, Attention::default(), &[]) };
    let row = RowLayout::new(frame.cards.len(), Space { width: WIDTH - 2.0 * MARGIN, height: Some(ROW_HEIGHT) });
    let mut bottom = MARGIN + row.size().y;
    canvas.moved(Point::new((WIDTH - row.size().x) / 2.0, MARGIN), |canvas| canvas.row(frame, &row));
    if let Some(rings) = &frame.rings {
        canvas.moved(Point::new(MARGIN, bottom), |canvas| canvas.rings(frame, rings));
        bottom += RINGS_HEIGHT;
    }
    let (height, felt, shapes) = ((bottom + MARGIN).ceil(), token("felt"), canvas.shapes);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{height}' viewBox='0 0 {WIDTH} {height}' \
         font-family='Arial,sans-serif' text-anchor='middle'>\n\
         <rect width='{WIDTH}' height='{height}' rx='24' fill='{felt}'/>\n{shapes}</svg>\n"
    )
}

struct Canvas<'a> {
    shapes: String,
    words: Words,
    token: &'a dyn Fn(&str) -> String,
    marks: Marks,
}

impl Canvas<'_> {
    fn row(&mut self, frame: &Frame, layout: &RowLayout) {
        let (width, height) = (layout.card.x, layout.card.y);
        for position in Position::all(frame.cards.len()) {
            let (centre, card) = (layout.centre(position), frame.card_at(position));
            let Point { x, y } = centre - layout.card * 0.5;
            let shape =
                format!("rect x='{x:.1}' y='{y:.1}' width='{width:.1}' height='{height:.1}' rx='{:.1}'", width * 0.11);
            let (fill, edge) = if card.is_some() { ("card-face", "card-ink") } else { ("card-back", "card-face") };
            self.draw(&shape, fill, if self.marks.active.contains(&position) { ("accent", 6.0) } else { (edge, 2.0) });
            if let Some(card) = card {
                let is_red = self.words.face(card).is_some_and(|face| face.suit().is_red());
                self.name(card, centre, width * 0.54, if is_red { "card-red" } else { "card-ink" }, true);
            }
            if position.index() < frame.header {
                self.path(&format!("M{x:.1} {:.1}h{width:.1}", y - 9.0), "", ("chalk", 5.0));
            }
            self.name(position.namesake(), layout.label(position), layout.label_height() * 0.75, "chalk-soft", false);
        }
        if let Some((from, to)) = self.marks.arrow {
            let (shaft, head) = arrow(layout.arrow_start(from), layout.label(to), layout.label_height() * 0.75);
            self.path(&shaft, "", ("accent", 4.0));
            self.path(&head, "accent", ("accent", 2.0));
        }
    }

    fn rings(&mut self, frame: &Frame, rings: &Rings) {
        let layout = RingLayout::new(rings, Space { width: WIDTH - 2.0 * MARGIN, height: Some(RINGS_HEIGHT) });
        let bead = layout.bead_diameter();
        for ring in &layout.rings {
            let (outline, colour) = (Outline::new(ring), if ring.too_long { "too-long" } else { "chalk-soft" });
            self.path(&outline.shape(), "", (colour, 2.0));
            self.path(&outline.arrowheads(layout.pitch * 0.17, |_| true), colour, (colour, 1.0));
            if ring.beads.len() > 1 {
                self.text(&ring.beads.len().to_string(), ring.centre, (ring.radius * 0.46).min(48.0), colour, true);
            }
            if ring.too_long && ring.radius > bead / 2.0 + 50.0 {
                self.text(&say!(self.words, "ring-too-long"), ring.centre + Point::new(0.0, 36.0), 20.0, colour, false);
            }
            for &(position, centre) in &ring.beads {
                let is_marked = frame.was_flipped(position) || self.marks.active.contains(&position);
                let (fill, ink) = if is_marked { ("accent", "on-accent") } else { ("felt-deep", "chalk") };
                let circle = format!("circle cx='{:.1}' cy='{:.1}' r='{:.1}'", centre.x, centre.y, bead / 2.0);
                self.draw(&circle, fill, (colour, 1.0));
                self.name(position.namesake(), centre, bead * 0.48, ink, is_marked);
            }
        }
    }

    /// A number, or a rank and a suit.
    fn name(&mut self, card: Card, at: Point, size: f64, colour: &str, is_bold: bool) {
        let Some(face) = self.words.face(card) else {
            return self.text(&self.words.number(card).to_string(), at, size, colour, is_bold);
        };
        let size = size * 0.85;
        let rank_width = size * if face.rank().len() > 1 { 1.1 } else { 0.75 };
        self.text(face.rank(), at - Point::new(size * 0.38, 0.0), size, colour, is_bold);
        let corner = at + Point::new(rank_width / 2.0 - size * 0.38, -size * 0.38);
        let suit =
            format!("path transform='translate({corner}) scale({:.3})' d='{}'", size / 32.0, suit_path(face.suit()));
        self.draw(&suit, colour, ("", 0.0));
    }

    fn text(&mut self, text: &str, at: Point, size: f64, colour: &str, is_bold: bool) {
        let (text, fill) = (text.replace('&', "&amp;").replace('<', "&lt;"), (self.token)(colour));
        let (x, baseline, weight) = (at.x, at.y + size * 0.36, if is_bold { "bold" } else { "normal" });
        self.shapes += &format!(
            "<text x='{x:.1}' y='{baseline:.1}' font-size='{size:.1}' font-weight='{weight}' fill='{fill}'>{text}</text>\n"
        );
    }

    fn path(&mut self, data: &str, fill: &str, stroke: (&str, f64)) {
        self.draw(&format!("path d='{data}'"), fill, stroke);
    }

    /// An empty name is no paint.
    fn draw(&mut self, element: &str, fill: &str, (stroke, width): (&str, f64)) {
        let [fill, stroke] =
            [fill, stroke].map(|name| if name.is_empty() { "none".into() } else { (self.token)(name) });
        self.shapes += &format!("<{element} fill='{fill}' stroke='{stroke}' stroke-width='{width}'/>\n");
    }

    fn moved(&mut self, by: Point, draw: impl FnOnce(&mut Self)) {
        self.shapes += &format!("<g transform='translate({by})'>\n");
        draw(self);
        self.shapes += "</g>\n";
    }
}
