//! A small graph in the room's colours, over a row of moves or games.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, UiBuilder, vec2};
use egui_plot::{AxisHints, Line, LineStyle, MarkerShape, Plot, PlotUi, Points, VLine};

use super::palette::Palette;
use super::theme::{CORAL, GOLD, SKY, sans};
use super::{HasPalette, paint};
use crate::present::graph::{Graph, Mark};

impl Graph {
    /// Returns the point that was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect) -> Option<usize> {
        let palette = ui.palette();
        let (title, area) = rect.split_top_bottom_at_y(rect.top() + 18.0);
        let title = title.shrink2(vec2(0.0, 1.0));
        paint::text(
            ui,
            title,
            Align2::LEFT_TOP,
            &self.title,
            sans(13.0),
            palette.note,
        );
        ui.painter().rect_filled(area, 6, palette.inset);

        let area = area.shrink2(vec2(4.0, 2.0));
        let mut plot_ui = ui.new_child(UiBuilder::new().max_rect(area));
        let shown = self.axes(area, palette).show(&mut plot_ui, |plot| {
            self.draw_lines(plot, palette);
            self.draw_marks(plot, area, palette);
        });
        let pointer = shown.response.interact_pointer_pos();
        let clicked = pointer.filter(|_| shown.response.clicked())?;
        let nearest = shown.transform.value_from_position(clicked).x.round() as usize;
        Some(nearest.min(self.values.len()).max(1))
    }

    fn axes<'a>(&self, area: Rect, palette: Palette) -> Plot<'a> {
        let axis = AxisHints::new_y()
            .min_thickness(24.0)
            .label_spacing(12.0..=13.0)
            .tick_label_font(sans(11.0))
            .tick_label_color(palette.note);
        Plot::new(&self.title)
            .width(area.width())
            .height(area.height())
            .min_size(vec2(1.0, 1.0))
            .custom_y_axes(vec![axis])
            .y_grid_spacer(egui_plot::uniform_grid_spacer(|input| {
                let step = [1.0, 2.0, 5.0, 10.0, 25.0, 50.0]
                    .into_iter()
                    .find(|step| *step >= input.base_step_size * 2.0);
                [step.unwrap_or(100.0); 3]
            }))
            .show_axes([false, true])
            .show_grid([false, true])
            .grid_color(palette.rule)
            .show_background(false)
            // Not focusable: the arrows already reach every point.
            .sense(Sense::CLICK)
            .show_x(false)
            .show_y(false)
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false)
            .allow_axis_zoom_drag(false)
            .set_margin_fraction(vec2(0.0, 0.14))
            .include_x(0.4)
            .include_x(self.values.len() as f64 + 0.6)
            .include_y(self.span[0])
            .include_y(self.span[1])
    }

    fn draw_lines(&self, plot: &mut PlotUi, palette: Palette) {
        if self.cursor > 0 {
            plot.vline(VLine::new("", self.cursor as f64).color(palette.text));
        }
        plot.line(line(self.rival.iter().copied(), SKY).style(LineStyle::dashed_dense()));
        plot.line(line(self.values.iter().map(|(value, _)| *value), GOLD));
    }

    fn draw_marks(&self, plot: &mut PlotUi, area: Rect, palette: Palette) {
        let radius = (area.width() / self.values.len() as f32 * 0.4).clamp(2.0, 4.0);
        for (mark, shape, colour, radius) in [
            (Mark::Dot, MarkerShape::Circle, GOLD, radius),
            (Mark::Ring, MarkerShape::Circle, palette.text, radius * 1.4),
            (Mark::Cross, MarkerShape::Cross, CORAL, radius + 2.5),
        ] {
            let numbered = self.values.iter().zip(1..);
            let marked = numbered.filter(|((_, other), _)| *other == Some(mark));
            let points: Vec<[f64; 2]> = marked.map(|((y, _), x)| [x.into(), *y]).collect();
            plot.points(
                Points::new("", points)
                    .shape(shape)
                    .color(colour)
                    .radius(radius)
                    .filled(mark == Mark::Dot),
            );
        }
    }
}

fn line<'a>(values: impl Iterator<Item = f64>, colour: Color32) -> Line<'a> {
    let points: Vec<[f64; 2]> = values.zip(1..).map(|(y, x)| [x.into(), y]).collect();
    Line::new("", points).color(colour).width(1.5)
}
