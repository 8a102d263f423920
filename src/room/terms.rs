//! The rules that a table plays under, and whether that makes its game rated.

use serde::{Deserialize, Serialize};

use crate::ai::RUNG_DICE;
use crate::game::{Layer, Preset, Rule, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Terms {
    pub rules: Rules,
    /// The rules without the table's preset, so that one preset can replace another.
    pub base: Rules,
    pub preset: Option<Preset>,
    /// The channel's rules when the lobby opened.
    house: Rules,
}

impl Terms {
    /// The channel's rules, under a preset if one is chosen.
    pub fn new(house: Rules, preset: Option<Preset>) -> Self {
        let mut terms = Self { rules: house, base: house, preset: None, house };
        preset.into_iter().for_each(|preset| terms = terms.with_preset(preset));
        terms
    }

    /// Every rung is the same game everywhere. Only the channel's clocks and ways of showing it apply.
    pub fn solo(house: Rules) -> Self {
        Self::new(Rules { dice: RUNG_DICE, ..house }, Some(Preset::Standard))
    }

    /// The rules of an earlier game, in a channel whose own may have changed since.
    pub fn again(rules: Rules, preset: Option<Preset>, house: Rules) -> Self {
        let base = preset.map_or(rules, |preset| rules.without(preset, &house));
        Self { rules, base, preset, house }
    }

    #[must_use]
    pub fn with_preset(self, preset: Preset) -> Self {
        Self { rules: self.base.under(&preset.layer()), preset: Some(preset), ..self }
    }

    #[must_use]
    pub fn with_changes(self, changes: &Layer) -> Self {
        Self { rules: self.rules.under(changes), base: self.base.under(changes), ..self }
    }

    #[must_use]
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Whether the host has changed nothing but the preset and the number of dice.
    pub fn can_be_rated(&self) -> bool {
        let allowed = Self::new(self.house, self.preset).rules;
        self.rules.differences(allowed).all(|rule| rule == Rule::Dice)
    }
}
