//! The JDK's types and methods that the hooks stand in for.

const HOOKS: &str = "replay_hooks/Hooks";
const TIME: &str = "replay_hooks/Time";

/// Types that are replaced wherever they are named, since they cannot be extended to any purpose.
pub const REPLACED_TYPES: [(&str, &str); 4] = [
    ("java/util/SplittableRandom", "replay_hooks/Dice$Splittable"),
    (
        "java/util/concurrent/ThreadLocalRandom",
        "replay_hooks/Dice$Local",
    ),
    ("java/security/SecureRandom", "replay_hooks/Dice$Secure"),
    ("java/io/Console", "replay_hooks/Console"),
];
/// Types whose subclass is made and extended in their place. The JDK still takes them as arguments.
pub const EXTENDED_TYPES: [(&str, &str); 2] = [
    ("java/util/Random", "replay_hooks/Dice"),
    ("java/util/Date", "replay_hooks/Time$Today"),
];

/// A static method of the hooks.
pub struct HookMethod {
    pub class: &'static str,
    pub name: String,
    pub signature: String,
}

/// The hook that is called in place of a method. The method's receiver becomes its first argument.
pub fn hook_for(owner: &str, name: &str, signature: &str) -> Option<HookMethod> {
    let to = |class, name: &str, signature: &str| HookMethod {
        class,
        name: name.to_owned(),
        signature: signature.to_owned(),
    };
    let with_receiver = format!("(L{owner};{}", &signature[1..]);
    let arguments = &signature[1..signature.find(')')?];
    // The hooks must compile on Java 11, which has no `RandomGenerator` to name.
    let returning_dice = |receiver: &str| format!("({receiver}{arguments})Lreplay_hooks/Dice;");
    let (package, class) = owner.strip_prefix("java/")?.rsplit_once('/')?;
    Some(match (package, class, name, arguments) {
        ("lang", "System", "exit" | "console", _)
        | ("lang", "Math" | "StrictMath", "random", _) => to(HOOKS, name, signature),
        ("lang", "ProcessBuilder", "start", _)
        | ("lang", "Runtime", "exec", "Ljava/lang/String;" | "[Ljava/lang/String;") => {
            to(HOOKS, name, &with_receiver)
        }
        ("lang", "Runtime", "exit" | "halt", _) => to(HOOKS, "exit", &with_receiver),
        ("util", "Collections", "shuffle", "Ljava/util/List;") => to(HOOKS, name, signature),
        ("util", "Collections", "shuffle", _) => {
            to(HOOKS, name, "(Ljava/util/List;Ljava/lang/Object;)V")
        }
        ("util/random", "RandomGenerator", "getDefault" | "of", _) => {
            to(HOOKS, name, &returning_dice(""))
        }
        ("util/random", "RandomGeneratorFactory", "create", _) => {
            to(HOOKS, name, &returning_dice("Ljava/lang/Object;"))
        }
        ("lang", "System", "currentTimeMillis" | "nanoTime", _)
        | ("lang", "Thread", "sleep", _)
        | ("util/concurrent/locks", "LockSupport", "parkNanos", "J")
        | ("util", "Calendar", "getInstance", "")
        | ("time", "Clock", "systemUTC" | "systemDefaultZone", _) => to(TIME, name, signature),
        ("util/concurrent", "TimeUnit", "sleep", _) => to(TIME, name, &with_receiver),
        (
            "time",
            "Instant" | "LocalDate" | "LocalTime" | "LocalDateTime" | "OffsetDateTime"
            | "ZonedDateTime",
            "now",
            "",
        ) => to(TIME, &format!("now{class}"), signature),
        _ => return None,
    })
}
