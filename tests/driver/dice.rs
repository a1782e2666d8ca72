use mettle::dice::Roll;

use crate::keys::{Failure, Keys};

pub fn run(mut case: Keys) -> Result<(), Failure> {
    let read = case.need::<String>("text")?.parse::<Roll>();
    match (case.or("refused", false)?, read) {
        (true, Ok(roll)) => return Err(format!("should be refused, but reads {roll}").into()),
        (true, Err(_)) => {}
        (false, read) => {
            let roll = read?;
            case.expect("reads", Some(roll.to_string()))?;
            case.expect("min", Some(roll.min()))?;
            case.expect("max", Some(roll.max()))?;
        }
    }
    case.finish()
}
