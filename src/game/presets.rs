//! Setting house rules: their allowed values, layers of changes, and the presets.

use std::collections::BTreeMap;

use super::{Rule, Rules, words};

/// The values that a house rule can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    Flag,
    Number(u32, u32),
    Words(&'static [&'static str]),
}

/// A value outside this rule's domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadValue(pub Rule);

impl Rule {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// The standard spelling of a value as a person typed it.
    pub fn read(self, typed: &str) -> Result<String, BadValue> {
        let typed = typed.trim().to_lowercase();
        let value = match self.domain() {
            Domain::Flag => match typed.as_str() {
                "true" | "yes" | "on" | "1" => Some(true.to_string()),
                "false" | "no" | "off" | "0" => Some(false.to_string()),
                _ => None,
            },
            Domain::Number(least, most) => typed
                .parse::<u32>()
                .ok()
                .filter(|number| (least..=most).contains(number))
                .map(|number| number.to_string()),
            Domain::Words(words) => {
                Some(typed.replace(['_', ' '], "-")).filter(|word| words.contains(&word.as_str()))
            }
        };
        value.ok_or(BadValue(self))
    }
}

/// Some house rules, to lay over others. Every value in it is valid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layer(BTreeMap<Rule, String>);

impl Layer {
    pub fn set(&mut self, rule: Rule, typed: &str) -> Result<(), BadValue> {
        self.0.insert(rule, rule.read(typed)?);
        Ok(())
    }

    pub fn has(&self, rule: Rule) -> bool {
        self.0.contains_key(&rule)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The rules that an earlier preset set in this layer, which a new one must not inherit.
    pub fn of_a_preset(&self) -> Vec<Rule> {
        let contained = Preset::all()
            .map(Preset::layer)
            .filter(|preset| preset.0.iter().all(|(rule, value)| self.0.get(rule) == Some(value)));
        contained.flat_map(|preset| preset.0.into_keys()).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Rule, &str)> {
        self.0.iter().map(|(rule, value)| (*rule, value.as_str()))
    }
}

impl Rules {
    #[must_use]
    pub fn under(mut self, layer: &Layer) -> Self {
        layer.iter().for_each(|(rule, value)| self.put(rule, value));
        self
    }

    /// These rules as they were before `preset`, given the rules that lay under it.
    #[must_use]
    pub fn before(mut self, preset: Preset, under: &Self) -> Self {
        preset.layer().iter().for_each(|(rule, _)| self.put(rule, &under.get(rule)));
        self
    }

    /// The preset that these rules follow. Where several fit, the one that says the most.
    pub fn preset(&self) -> Option<Preset> {
        let fitting = Preset::all().filter(|preset| self.under(&preset.layer()) == *self);
        fitting.max_by_key(|preset| preset.changes().len())
    }
}

words!(Preset { Standard = "standard", Classic = "classic", Kids = "kids", Boxed = "boxed", Speed = "speed", Perudo = "perudo" });

impl Preset {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::WORDS.iter().filter_map(|word| word.parse().ok())
    }

    fn changes(self) -> &'static [(Rule, &'static str)] {
        use Rule::*;
        match self {
            Self::Standard => &[],
            Self::Classic => &[(ExactCall, "off")],
            Self::Kids => &[(WildOnes, "false"), (ExactCall, "off"), (Hints, "true")],
            Self::Speed => &[(TurnSeconds, "30"), (OnTimeout, "lose-die")],
            Self::Perudo => &[(OpenOnOnes, "false"), (Palifico, "true"), (ExactCall, "calza")],
            Self::Boxed => {
                &[(WildOnes, "false"), (Raise, "neither-lower"), (NextOpener, "rotate"), (ExactCall, "off")]
            }
        }
    }

    /// Every rule of play, and whatever else the preset changes.
    pub fn layer(self) -> Layer {
        let of_play = Rule::ALL.iter().filter(|rule| (Rule::WildOnes..=Rule::DisputedTie).contains(rule));
        let defaults = of_play.map(|&rule| (rule, Rules::default().get(rule)));
        let changes = self.changes().iter().map(|&(rule, value)| (rule, value.to_owned()));
        Layer(defaults.chain(changes).collect())
    }
}
