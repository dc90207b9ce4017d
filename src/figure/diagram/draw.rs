//! The order in which the parts of a diagram are drawn.

use super::layout::Layout;
use super::{Diagram, callouts, ground, labels, marks, motion, seams, shading, trail};
use crate::figure::Style;
use crate::figure::canvas::{AvailableSpace, Scene, Shape};
use crate::figure::key::KeyEntry;

impl Diagram<'_> {
    pub fn lay_out(&self, style: &Style, space: AvailableSpace) -> (Scene, Vec<KeyEntry>) {
        let layout = Layout::new(self, style, space);
        let mut scene = Scene::new(layout.frame.width, layout.frame.height);
        ground::draw_under(&layout, &mut scene);
        shading::draw(&layout, &mut scene);
        ground::draw_over(&layout, &mut scene);
        seams::draw_edges(&layout, &mut scene);
        marks::draw_under(&layout, &mut scene);
        trail::draw(&layout, &mut scene);

        let (mut over, callouts) =
            (Scene::default(), callouts::place(&layout, scene.text_areas(style)));
        motion::draw_under(&layout, &mut over);
        let moment = |step| self.trail.as_ref().map_or(1.0, |path| trail::moment(path, step));
        seams::draw_letters(&layout, moment, &mut over);
        labels::draw(&layout, &callouts.covered, &mut over);
        marks::draw_over(&layout, &mut over);
        over.shapes.extend(callouts.shapes);
        motion::draw_over(&layout, &mut over);
        scene.add(Shape::OverPath(over.shapes));

        let is_plain_path = self.trail.is_some() && style.has_plain_paths();
        let ramp =
            self.ramp.clone().filter(|ramp| ramp.most.value > ramp.least.value && !is_plain_path);
        let mut key = Vec::from_iter(ramp.map(KeyEntry::Ramp));
        key.extend(marks::key(&layout));
        key.extend(self.classes.iter().flat_map(|classes| classes.key(&style.language)));
        key.extend(self.key.iter().cloned());
        key.extend(seams::key(self, &style.language));
        key.extend(callouts.key);
        (scene, key)
    }
}
