//! Each translation is held against the English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use super::ENGLISH;
use crate::words::{Language, date, decimal, percent, say};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a translation has to keep of a message.
#[derive(Default)]
struct Parts<'a> {
    variables: BTreeSet<&'a str>,
    /// The commands that are typed.
    literals: BTreeSet<&'a str>,
    /// All but the plurals, which are each language's own.
    variants: BTreeSet<&'a str>,
}

impl<'a> Parts<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, [].as_slice()),
            Expression::Select { selector, variants } => (selector, variants.as_slice()),
        };
        match *inline {
            InlineExpression::VariableReference { ref id } => _ = self.variables.insert(id.name),
            InlineExpression::StringLiteral { value } if is_spacing(value) => {}
            InlineExpression::StringLiteral { value } => _ = self.literals.insert(value),
            _ => panic!("only variables and literals are used, and not {inline:?}"),
        }
        for variant in variants {
            let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                variant.key;
            if !PLURALS.contains(&name) {
                self.variants.insert(name);
            }
            self.add_pattern(&variant.value);
        }
    }
}

fn is_spacing(literal: &str) -> bool {
    literal.trim().is_empty() || literal.starts_with("\\u")
}

fn parse(file: &str) -> BTreeMap<&str, Parts<'_>> {
    let resource = fluent_syntax::parser::parse(file).unwrap_or_else(|(_, errors)| {
        let line = file[..errors[0].pos.start].lines().count();
        panic!("line {line}: {}", errors[0])
    });
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        if let Entry::Message(message) = entry {
            let (key, mut parts) = (message.id.name, Parts::default());
            parts.add_pattern(&message.value.expect(key));
            assert!(messages.insert(key, parts).is_none(), "{key} comes twice");
        }
    }
    messages
}

fn faults(english: &str, translation: &str) -> Vec<String> {
    let (english, translation) = (parse(english), parse(translation));
    let strays = translation.keys().filter(|&key| !english.contains_key(key));
    let mut faults: Vec<_> = strays.map(|key| format!("{key} is unknown")).collect();
    for (key, wanted) in &english {
        faults.push(match translation.get(key) {
            None => format!("{key} is missing"),
            Some(found) if found.variables != wanted.variables => {
                format!("{key} needs the variables {:?}", wanted.variables)
            }
            Some(found) if found.literals != wanted.literals => {
                format!("{key} needs the commands {:?}", wanted.literals)
            }
            Some(found) if !found.variants.is_superset(&wanted.variants) => {
                format!("{key} needs the variants {:?}", wanted.variants)
            }
            Some(_) => continue,
        });
    }
    faults
}

#[test]
fn each_language_has_every_message_with_its_variables_commands_and_variants() {
    for language in Language::ALL {
        let faults = faults(ENGLISH, language.embedded().unwrap());
        assert!(faults.is_empty(), "{}: {faults:#?}", language.tag());
    }
}

#[test]
fn each_sort_of_slip_is_found() {
    let english = "a = A\nb = { $n }\nc = {\"undo\"}\nd = { $r ->\n [win] W\n *[loss] L\n}\n";
    let slips = "z = Z\nb = { $m }\nc = zurück\nd = { $r ->\n [sieg] W\n *[loss] L\n}\n";
    let expected = [
        "z is unknown",
        "a is missing",
        r#"b needs the variables {"n"}"#,
        r#"c needs the commands {"undo"}"#,
        r#"d needs the variants {"loss", "win"}"#,
    ];
    assert_eq!(faults(english, slips), expected);
}

#[test]
fn plurals_follow_the_language() {
    let shots =
        |language: Language| language.speaking(|| [1, 2, 5, 21].map(|count| say!("shots", count)));
    let russian = ["1 выстрел", "2 выстрела", "5 выстрелов", "21 выстрел"];
    assert_eq!(shots(Language::Russian), russian);
    assert_eq!(shots(Language::English)[3], "21 shots");
}

#[test]
fn dates_and_numbers_follow_the_language() {
    let samples = |language: Language| {
        let day = jiff::civil::date(2021, 4, 5);
        let long = || say!("percent", number = 1_234_567);
        let all = language.speaking(|| [date(day), decimal(0.5, 1), percent(0.42), long()]);
        all.join(" | ").replace('\u{a0}', "_")
    };
    let expected = [
        "5 Apr 2021 | 0.5 | 42% | 1,234,567%",
        "5. Apr 2021 | 0,5 | 42_% | 1.234.567_%",
        "5 abr 2021 | 0,5 | 42_% | 1_234_567_%",
        "5 avr. 2021 | 0,5 | 42_% | 1_234_567_%",
        "5 abr 2021 | 0,5 | 42% | 1.234.567%",
        "5 апр 2021 | 0,5 | 42% | 1_234_567%",
        "2021 年 4 月 5 日 | 0.5 | 42% | 1,234,567%",
    ];
    assert_eq!(Language::ALL.map(samples).to_vec(), expected);
}
