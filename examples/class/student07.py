# Model-written sample that hangs: its loop for the Eye never rolls again.
import sys

for line in sys.stdin:
    request = dict(word.split("=") for word in line.split()[1:])
    answer = "tokens=3,3,3,3"
    if line.startswith("die"):
        answer = "faces=" + ",".join(5 * ["yellow_sign"] + 4 * ["tentacle"] + ["elder_sign", "cthulhu", "eye"])
    elif line.startswith("turn"):
        face = "eye"
        while face == "eye":
            new_face = request["dice"].split(",")[0]
    print(f"RESULT id={request['id']} {answer}", flush=True)
