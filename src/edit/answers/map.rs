//! The scenario as the page has tuned and painted it.

use std::collections::BTreeMap;

use serde_json::json;

use super::{Context, Result};
use crate::command_line::CommandLine;
use crate::report::repeat::self_contained;
use crate::report::show::setting;
use crate::{Error, GameName, Point};

impl Context<'_> {
    pub(super) fn describe(&self) {
        let scenario = self.scenario;
        let title = setting(scenario, scenario.count());
        self.reply
            .send(json!({ "scenario": scenario, "title": title, "toml": scenario.to_toml() }));
    }

    pub(super) fn paint(&self, marks: Vec<(Point, char)>, size: Option<[u64; 2]>) -> Result {
        if !marks.is_empty() && !marks.iter().any(|&(point, _)| self.scenario.can_paint(point)) {
            return Err(Error::new("the nest and the cake cannot be painted"));
        }
        let own = &self.editor.scenario;
        let mut tuning = self.tuning.clone();
        tuning.size = size.or(tuning.size).filter(|&size| size != own.size().map(u64::from));
        tuning.paint.extend(marks);
        let painted = tuning.apply(own)?;
        let mut paint = BTreeMap::from_iter(tuning.paint);
        paint.retain(|&point, _| painted.can_paint(point));
        let (layout, paint) = (painted.fitted(self.layout), Vec::from_iter(paint));
        self.reply.send(json!({ "layout": layout, "size": tuning.size, "paint": paint }));
        Ok(())
    }

    /// The `show` that gives the board's figures. A map that no file or flag names is part of it.
    pub(super) fn command(&self) -> String {
        let (scenario, layout) =
            (self.scenario.without_count(), CommandLine::default().with([self.layout]));
        let is_blank_board = scenario.game() == GameName::Drops && scenario.file().is_none();
        if self.tuning.is_painted() || is_blank_board {
            return self_contained(&scenario, &[("show", layout.to_string())]);
        }
        CommandLine::default()
            .with(["antmill", "show"])
            .with(scenario.arguments())
            .then(layout)
            .to_string()
    }
}
