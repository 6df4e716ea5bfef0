//! A small bot for `wardroom arena`. It hunts on a chequerboard, and tries the squares next to
//! each hit.

use std::io::{self, BufRead};

fn main() -> io::Result<()> {
    // The squares still to try, as (column, row). The last comes next.
    let mut squares: Vec<(u8, u8)> = Vec::new();
    let mut shot = (0, 0);
    for line in io::stdin().lock().lines() {
        match line?.split_whitespace().collect::<Vec<_>>()[..] {
            ["quit"] => break,
            ["new", side, ..] => {
                let side: u8 = side.parse().map_err(io::Error::other)?;
                squares = (0..side)
                    .flat_map(|x| (0..side).map(move |y| (x, y)))
                    .collect();
                squares.sort_by_key(|(x, y)| (x + y) % 2);
                println!("ok");
            }
            ["shoot"] if let Some(next) = squares.pop() => {
                shot = next;
                println!("{}{}", char::from(b'A' + shot.0), shot.1 + 1);
            }
            ["hit" | "sunk", ..] => {
                squares.sort_by_key(|&(x, y)| x.abs_diff(shot.0) + y.abs_diff(shot.1) == 1);
                println!("ok");
            }
            ["miss"] => println!("ok"),
            _ => println!("error this bot only shoots"),
        }
    }
    Ok(())
}
