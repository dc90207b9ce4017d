//! Writes a scene as SVG that looks the same in browsers, librsvg, resvg and Inkscape.
//!
//! Colours are hex, in attributes. Style rules sit only inside `@media`, which still renderers
//! skip. There are no ids, and a class's name says all that its rule does, so any number of
//! figures can share one page.

use std::collections::BTreeSet;

use svg::Node;
use svg::node::element::{self, Element};

use super::drawing::Drawing;
use super::lettering::{HALO, Lettering, with_lettering};
use super::{motion, raster};
use crate::figure::canvas::{
    Anchor, PathBuilder, Raster, Rect, Shape, Spot, SvgPath, Text, TextStyle, Timing,
};
use crate::figure::options::{Theme, Width};
use crate::figure::style::Rgb;
use crate::figure::{Style, ThemedColour};
use crate::language::Tag;
use crate::text::decimal;

const FONT_FAMILY: &str = "Helvetica, Arial, DejaVu Sans, sans-serif";

const SWAP_THEMES: &str = ".kg-light{display:none}.kg-dark{display:inline}";

/// The lengths of a dash and of a gap, in widths of their line.
pub const DASHES: [f64; 2] = [2.0, 2.8];

/// The opacity of a translucent line.
pub const TRANSLUCENT: f64 = 0.55;

pub fn svg(drawing: &Drawing, theme: Theme) -> String {
    with_lettering(&drawing.options.style.font, |lettering| document(drawing, theme, lettering))
}

fn document(drawing: &Drawing, theme: Theme, lettering: Lettering) -> String {
    let is_animated = drawing.options.animate;
    let (scene, style) = (&drawing.scene, &drawing.options.style);
    let mut writer = SvgWriter {
        theme,
        is_animated,
        seconds: drawing.options.duration.unwrap_or(motion::SECONDS),
        style,
        lettering,
        dark_rules: BTreeSet::new(),
        motion_rules: BTreeSet::new(),
    };
    let mut body = Element::new("g");
    writer.append_all(&mut body, &scene.shapes);

    let length = |pixels: f64| match drawing.options.width {
        Some(Width::Millimetres(_)) => format!("{}mm", decimal(pixels / Width::PIXELS_PER_MM, 2)),
        _ => decimal(pixels, 2),
    };
    let (width, height) = drawing.size();
    let mut document = svg::Document::new()
        .set("viewBox", format!("0 0 {} {}", decimal(scene.width, 3), decimal(scene.height, 3)))
        .set("width", length(width))
        .set("height", length(height))
        .set("role", "img")
        .set("font-family", FONT_FAMILY)
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .add(element::Title::new(&drawing.title))
        .add(with_words("desc", &drawing.description))
        .add(with_words("metadata", &drawing.command));
    // So that a screen reader pronounces it, and a browser chooses the right forms of letters.
    if *style.language.tag() != Tag::english() {
        document = document.set("xml:lang", style.language.tag().as_str());
    }
    let mut rules = String::new();
    if theme == Theme::Auto {
        rules += &format!(
            "@media (prefers-color-scheme:dark){{{}}}",
            String::from_iter(writer.dark_rules)
        );
    }
    if is_animated {
        let motion = motion::RULES.to_owned() + &String::from_iter(writer.motion_rules);
        rules += &format!("@media screen and (prefers-reduced-motion:no-preference){{{motion}}}");
    }
    if !rules.is_empty() {
        document = document.add(element::Style::new(rules));
    }
    format!("{}\n", document.add(body))
}

fn with_words(tag: &str, words: &str) -> Element {
    let mut element = Element::new(tag);
    element.append(svg::node::Text::new(words));
    element
}

struct SvgWriter<'a> {
    theme: Theme,
    is_animated: bool,
    seconds: f64,
    style: &'a Style,
    lettering: Lettering<'a>,
    dark_rules: BTreeSet<String>,
    motion_rules: BTreeSet<String>,
}

impl SvgWriter<'_> {
    fn append_all(&mut self, parent: &mut Element, shapes: &[Shape]) {
        let same_style = |a: &Shape, b: &Shape| matches!((a, b), (Shape::Text(a), Shape::Text(b)) if a.style == b.style);
        for run in shapes
            .iter()
            .filter(|shape| !is_blank(shape, self.is_animated))
            .collect::<Vec<_>>()
            .chunk_by(|a, b| same_style(a, b))
        {
            match run[0] {
                Shape::Paper(area) => self.append_paper(parent, *area),
                Shape::During(timing, shapes) => {
                    self.append_passing(parent, "kg-during", *timing, shapes)
                }
                Shape::Moving(stops, shapes) => self.append_moving(parent, stops, shapes),
                Shape::Path(outline) => parent.append(self.outline(outline, None)),
                Shape::Raster(raster) => self.append_raster(parent, raster),
                Shape::Timed(timing, shapes) => self.append_timed(parent, *timing, shapes),
                Shape::OverPath(shapes) => self.append_all(parent, shapes),
                Shape::Text(first) => {
                    let texts = run.iter().filter_map(|shape| {
                        if let Shape::Text(text) = shape { Some(text) } else { None }
                    });
                    parent.append(self.texts(first.style, texts));
                }
                Shape::Group { origin: (x, y), scale, shapes } => {
                    let mut group = Element::new("g");
                    let scaled = if *scale == 1.0 {
                        String::new()
                    } else {
                        format!(" scale({})", decimal(*scale, 6))
                    };
                    group.assign(
                        "transform",
                        format!("translate({} {}){scaled}", decimal(*x, 2), decimal(*y, 2)),
                    );
                    self.append_all(&mut group, shapes);
                    parent.append(group);
                }
            }
        }
    }

    fn append_paper(&mut self, parent: &mut Element, area: Rect) {
        let is_clear = |theme| self.style.is_transparent[usize::from(theme == Theme::Dark)];
        let (is_clear_now, is_clear_in_dark) = (is_clear(self.theme), is_clear(Theme::Dark));
        let paper = PathBuilder::new().rect(area).fill(self.style.background).class("paper");
        if self.theme == Theme::Auto && is_clear_now != is_clear_in_dark {
            let mut path =
                self.outline(&paper, Some(if is_clear_now { "kg-dark" } else { "kg-light" }));
            if is_clear_now {
                path.assign("display", "none");
            }
            self.dark_rules.insert(SWAP_THEMES.to_owned());
            parent.append(path);
        } else if !is_clear_now {
            parent.append(self.outline(&paper, None));
        }
    }

    /// Shapes that are hidden but for the animation of `class`.
    fn append_passing(
        &mut self,
        parent: &mut Element,
        class: &str,
        timing: Timing,
        shapes: &[Shape],
    ) {
        let mut group = Element::new("g");
        group.assign("class", class);
        group.assign("opacity", 0);
        group.assign("style", self.schedule(timing));
        self.append_all(&mut group, shapes);
        parent.append(group);
    }

    fn append_moving(&mut self, parent: &mut Element, stops: &[(f64, Spot)], shapes: &[Shape]) {
        let (class, rule) = motion::route(stops);
        self.motion_rules.insert(rule);
        self.append_passing(parent, &class, Timing { from: 0.0, until: 1.0 }, shapes);
    }

    fn schedule(&self, Timing { from, until }: Timing) -> String {
        let [from, until] =
            [from, until].map(|share| (share * self.seconds * 1000.0).round() / 1000.0);
        let delay = format!("animation-delay:{from}s");
        if until > from {
            format!("{delay};animation-duration:{}s", decimal(until - from, 3))
        } else {
            delay
        }
    }

    fn append_timed(&mut self, parent: &mut Element, timing: Timing, shapes: &[Shape]) {
        match (self.is_animated, shapes) {
            (true, [Shape::Path(line)]) if timing.until > timing.from => {
                let mut path = self.outline(line, Some("kg-trace"));
                path.assign("pathLength", 1);
                path.assign("style", self.schedule(timing));
                parent.append(path);
            }
            (true, _) if timing.from > 0.0 => {
                let mut group = Element::new("g");
                group.assign("class", "kg-show");
                group.assign("style", self.schedule(Timing::at(timing.from)));
                self.append_all(&mut group, shapes);
                parent.append(group);
            }
            _ => self.append_all(parent, shapes),
        }
    }

    fn outline(&mut self, outline: &SvgPath, class: Option<&str>) -> Element {
        let mut path = Element::new("path");
        path.assign("d", outline.data.as_str());
        if let Some((_, width)) = outline.stroke {
            path.assign("stroke-width", decimal(width, 3));
            if outline.is_translucent {
                path.assign("stroke-opacity", TRANSLUCENT);
            }
            if outline.dashed {
                let lengths = DASHES.map(|length| decimal(length * width, 3));
                path.assign("stroke-dasharray", lengths.join(" "));
            }
        }
        let classes = outline
            .class
            .map(|class| format!("kg-{class}"))
            .into_iter()
            .chain(class.map(str::to_owned));
        self.paint(&mut path, outline.fill, outline.stroke.map(|(ink, _)| ink), classes.collect());
        path
    }

    fn texts<'a>(&mut self, style: TextStyle, texts: impl Iterator<Item = &'a Text>) -> Element {
        let mut group = Element::new("g");
        group.assign("font-size", decimal(style.size, 2));
        match style.anchor {
            Anchor::Start => {}
            Anchor::Middle => group.assign("text-anchor", "middle"),
            Anchor::End => group.assign("text-anchor", "end"),
        }
        if style.bold {
            group.assign("font-weight", "bold");
        }
        if style.halo.is_some() {
            group.assign("stroke-width", decimal(HALO * style.size, 2));
            group.assign("paint-order", "stroke");
        }
        self.paint(&mut group, Some(style.ink), style.halo, Vec::new());
        texts.for_each(|text| group.append((self.lettering)(text)));
        group
    }

    fn paint(
        &mut self,
        element: &mut Element,
        fill: Option<ThemedColour>,
        stroke: Option<ThemedColour>,
        mut classes: Vec<String>,
    ) {
        element.assign("fill", "none");
        for (property, ink) in [("fill", fill), ("stroke", stroke)] {
            let Some(ink) = ink.map(|ink| self.style.printed(ink)) else { continue };
            element.assign(
                property,
                if self.theme == Theme::Dark { ink.dark } else { ink.light }.to_string(),
            );
            if self.theme == Theme::Auto {
                let class = format!("kg-{}{}", &property[..1], &ink.dark.to_string()[1..]);
                self.dark_rules.insert(format!(".{class}{{{property}:{}}}", ink.dark));
                classes.push(class);
            }
        }
        if !classes.is_empty() {
            element.assign("class", classes.join(" "));
        }
    }

    fn append_raster(&mut self, parent: &mut Element, raster: &Raster) {
        let style = self.style;
        let image = |side: fn(ThemedColour) -> Rgb| {
            let mut image = Element::new("image");
            let Rect { x, y, width, height } = raster.area;
            for (name, value) in [("x", x), ("y", y), ("width", width), ("height", height)] {
                image.assign(name, decimal(value, 2));
            }
            image.assign("preserveAspectRatio", "none");
            image.assign("xmlns:xlink", "http://www.w3.org/1999/xlink");
            image.assign("xlink:href", raster::data_url(raster, |ink| side(style.printed(ink))));
            if raster.has_hard_edges {
                // Still renderers read the attribute, and browsers the style.
                image.assign("image-rendering", "optimizeSpeed");
                image.assign("style", "image-rendering:pixelated");
            }
            image
        };
        let mut shown =
            image(if self.theme == Theme::Dark { |ink| ink.dark } else { |ink| ink.light });
        if self.theme == Theme::Auto {
            let mut dark = image(|ink| ink.dark);
            dark.assign("display", "none");
            dark.assign("class", "kg-dark");
            shown.assign("class", "kg-light");
            self.dark_rules.insert(SWAP_THEMES.to_owned());
            parent.append(dark);
        }
        parent.append(shown);
    }
}

fn is_blank(shape: &Shape, is_animated: bool) -> bool {
    match shape {
        Shape::During(_, shapes) | Shape::Moving(_, shapes) => !is_animated || shapes.is_empty(),
        Shape::Path(outline) => outline.data.is_empty(),
        Shape::Text(text) => text.words.is_empty(),
        Shape::Paper(_) | Shape::Raster(_) => false,
        Shape::Group { shapes, .. } | Shape::Timed(_, shapes) | Shape::OverPath(shapes) => {
            shapes.iter().all(|shape| is_blank(shape, is_animated))
        }
    }
}
