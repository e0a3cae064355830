//! Changes JSON a value at a time. Changed bytes seldom leave it well formed, and so seldom get past the parser.

use libfuzzer_sys::fuzzer_mutate;
use serde_json::{Value, json};

/// Where counts and products wrap, and where limits lie.
const WHOLE_NUMBERS: [u64; 14] = [0, 1, 2, 3, 5, 9, 20, 21, 64, 101, 65_536, u32::MAX as u64, 1 << 32, u64::MAX];
const FRACTIONS: [f64; 8] = [-1e308, -1.0, 1e-300, 0.001, 0.5, 1.5, 1e9, 1e308];
/// How many bytes a text may grow by in one change.
const GROWTH: usize = 32;

/// A mutator for libFuzzer: `data[..size]` is the input, and the new size is returned.
pub fn mutate_json(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut dice = Dice(seed.into());
    // Now and then the bytes are changed after all, for the parser's sake.
    if dice.below(16) > 0
        && let Ok(mut value) = serde_json::from_slice(&data[..size])
    {
        change(pick(&mut value, &mut dice), &mut dice);
        let text = value.to_string();
        if text.len() <= max_size {
            data[..text.len()].copy_from_slice(text.as_bytes());
            return text.len();
        }
    }
    fuzzer_mutate(data, size, max_size)
}

/// Walks down from the top, so that a setting is picked as often as a whole list of seats.
fn pick<'a>(value: &'a mut Value, dice: &mut Dice) -> &'a mut Value {
    let children = value.as_array().map(Vec::len).or(value.as_object().map(|fields| fields.len())).unwrap_or(0);
    if children == 0 || dice.below(6) == 0 {
        return value;
    }
    let index = dice.below(children);
    let child = match value {
        Value::Object(fields) => fields.values_mut().nth(index),
        list => list.get_mut(index),
    };
    pick(child.unwrap(), dice)
}

fn change(value: &mut Value, dice: &mut Dice) {
    match value {
        Value::Null => *value = json!(0),
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(_) if dice.below(3) == 0 => *value = json!(dice.one_of(&FRACTIONS)),
        Value::Number(_) => *value = json!(dice.one_of(&WHOLE_NUMBERS)),
        Value::String(text) => *text = change_text(text, dice),
        Value::Array(items) if !items.is_empty() => change_list(items, dice),
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(dice.below(fields.len())).cloned().unwrap();
            fields.remove(&key);
        }
        _ => *value = Value::Null,
    }
}

fn change_list(items: &mut Vec<Value>, dice: &mut Dice) {
    let (one, other) = (dice.below(items.len()), dice.below(items.len()));
    match dice.below(4) {
        0 => items.truncate(one),
        1 => items.swap(one, other),
        2 => items.insert(one, items[other].clone()),
        _ => drop(items.remove(one)),
    }
}

fn change_text(text: &str, dice: &mut Dice) -> String {
    // Flags and cells carry their numbers in text, as in `Ada=P@1-2`.
    let numbers: Vec<&str> =
        text.split(|letter: char| !letter.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
    if !numbers.is_empty() && dice.below(3) == 0 {
        return text.replacen(dice.one_of(&numbers), &dice.one_of(&WHOLE_NUMBERS).to_string(), 1);
    }
    let room = text.len() + GROWTH;
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize(room, 0);
    let size = fuzzer_mutate(&mut bytes, text.len(), room);
    String::from_utf8_lossy(&bytes[..size]).into_owned()
}

/// Knuth's linear congruential generator.
struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % count
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
