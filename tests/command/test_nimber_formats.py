import functools
import random


@functools.cache
def product(a, b, bits=64):
    if a < 2 or b < 2:
        return a * b
    half = bits // 2
    (a1, a0), (b1, b0) = divmod(a, 1 << half), divmod(b, 1 << half)
    high = product(a1, b1, half)
    middle = high ^ product(a1, b0, half) ^ product(a0, b1, half)
    return middle << half ^ product(a0, b0, half) ^ product(high, 1 << half - 1, half)


def test_products(grundy):
    rng = random.Random(1)
    pairs = [(rng.getrandbits(64), rng.getrandbits(rng.randint(1, 64))) for _ in range(600)]
    text = f"{len(pairs)}\r\n" + "".join(f"{a} {b}\r\n" for a, b in pairs)
    answers = grundy("judge", "nim_product_64", input=text).split()
    assert answers == [str(product(a, b)) for a, b in pairs]


def test_numbers_of_every_length_are_read_and_written(grundy):
    rng = random.Random(2)
    numbers = [10**k + d for k in range(20) for d in (-1, 0, 1)] + [2**64 - 1]
    numbers += [rng.getrandbits(rng.randint(1, 64)) for _ in range(20000)]
    text = f"{len(numbers)} " + " ".join(f"{'0' * (n % 31)}{n} 1" for n in numbers)
    assert grundy("judge", "nim_product_64", input=text) == "".join(f"{n}\n" for n in numbers)


def test_bad_input_gets_the_answers_so_far(grundy):
    for rest, reason in [("3", "ends"), (f"{2**64} 1", "too large"), ("12345678x 1", "found")]:
        result = grundy.run("judge", "nim_product_64", input=f"2\n8 8\n{rest}")
        assert (result.returncode, result.stdout) == (2, "13\n")
        assert "case 2, line 3" in result.stderr and reason in result.stderr


def test_lights(grundy):
    many = "1001\n" + "2 2 2\n" * 1000 + "1 1 1\n"
    text = "0\n2\n2 2 1\n3 1 1\n1\n5 6 7\n" + many
    assert grundy("judge", "poj3533", input=text) == "Yes\nYes\nNo\nNo\n"
