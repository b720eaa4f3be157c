"""Values on their way to Octave and back."""

import copy
import pickle
from fractions import Fraction
from pathlib import Path
from typing import Any

import numpy as np
import pytest
import scipy.sparse
from numpy.testing import assert_array_equal
from ottava import Cell, OctaveError, Session, StructArray

INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
CLASSES = {
    **dict(zip(INTEGERS, INTEGERS, strict=True)),
    **{"float64": "double", "complex128": "double", "float32": "single", "complex64": "single"},
    "bool": "logical",
}


def is_same(s: Session, value: Any, code: str) -> bool:
    s.push("x", value)
    test = f"y = {code}; isequaln (x, y) && strcmp (class (x), class (y)) && size_equal (x, y);"
    return bool(s.eval(test))


@pytest.mark.parametrize("dtype", CLASSES)
def test_an_array_keeps_its_class_shape_and_elements(s: Session, dtype: str) -> None:
    array = (np.arange(24).reshape(2, 3, 4) * (1j if "complex" in dtype else 1)).astype(dtype)
    s.push("x", array)
    assert s.eval("class (x);") == CLASSES[dtype]
    assert s.eval("x(2, 1, 3);") == array[1, 0, 2]
    assert_array_equal(s.pull("x"), array, strict=True)


@pytest.mark.parametrize(
    "array",
    [
        np.arange(70.0 * 45).reshape(70, 45),
        np.arange(70.0 * 45).reshape(70, 45).T,
        np.arange(70.0 * 45).reshape(70, 45)[::-2, 1::3],
        np.arange(6, dtype=">i4").reshape(2, 3),
        np.broadcast_to(np.arange(3.0), (4, 3)),
        np.frombuffer(bytes(range(33)), np.uint64, offset=1).reshape(2, 2),
        np.zeros((0, 3)),
        np.zeros((3, 0, 2), np.int8),
    ],
)
def test_the_layout_in_memory_does_not_matter(s: Session, array: Any) -> None:
    s.push("x", array)
    assert_array_equal(s.pull("x"), array)


def test_each_side_has_its_own_copy(s: Session) -> None:
    array = np.zeros((1, 3))
    s.push("x", array)
    array[0, 0] = 1
    s.pull("x")[0, 1] = 2
    assert s.eval("nnz (x);") == 0


@pytest.mark.parametrize(
    ("value", "code"),
    [
        (3, "3"),
        (2**53 + 1, "int64 (9007199254740993)"),
        (2**64 - 1, "intmax ('uint64')"),
        (10**30, "1e30"),
        (True, "true"),
        (1 + 2j, "1 + 2i"),
        (None, "NaN"),
        (Fraction(1, 4), "0.25"),
        (np.float16(0.5), "single (0.5)"),
        (np.int8(-3), "int8 (-3)"),
        (np.arange(3), "int64 (0:2)"),
        (np.ma.array([1, 2], mask=[0, 1]), "[1, NaN]"),
        ("é", "char ([195, 169])"),
        (b"\xff", "char (255)"),
        ("", "''"),
        (Path("a/b"), "'a/b'"),
        (np.array(["one", "three"]), "['one  '; 'three']"),
        ([], "[]"),
        ([1, 2], "[1, 2]"),
        (range(1, 4), "1:3"),
        ([True, False], "[true, false]"),
        ([[1, 2], [3, 4j]], "[1, 2; 3, 4i]"),
        ([[1, 2], [3]], "{[1, 2], 3}"),
        ([[], []], "{[], []}"),
        ([1, "a"], "{1, 'a'}"),
        ((1, 2), "{1, 2}"),
        ((), "{}"),
        (np.array([[1, "a"], [2, "b"]], object), "{1, 'a'; 2, 'b'}"),
        ({}, "struct ()"),
        ({"a": {"b c": [1, 2]}}, "struct ('a', struct ('b c', [1, 2]))"),
        (StructArray([{"a": 1}, {"a": "z"}]), "struct ('a', {1, 'z'})"),
        (np.array([(1.0,), (2.0,)], [("a", "f8")]), "struct ('a', {1, 2})"),
    ],
)
def test_what_a_python_value_becomes(s: Session, value: Any, code: str) -> None:
    assert is_same(s, value, code)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("2", 2.0),
        ("true", True),
        ("2i", 2j),
        ("single (2)", np.float32(2)),
        ("intmax ('int64')", np.int64(2**63 - 1)),
        ("'é'", "é"),
        ("''", ""),
    ],
)
def test_what_a_scalar_becomes(s: Session, code: str, expected: Any) -> None:
    value = s.eval(code, nout=1)
    assert (type(value), value) == (type(expected), expected)


@pytest.mark.parametrize(
    "code",
    [
        "1:5",
        "eye (3)",
        "eye (3)([2, 1, 3], :)",
        "single (2i)",
        "['ab'; 'cé'(1:2)]",
        "char ([97, 0; 98, 0])",
        "repmat ('ab', [2, 1, 2])",
        "char (zeros (2, 0))",
        "char ([200, 65])",
        "{1, 2; 3, {4}}",
        "cell (0, 3)",
        "struct ('a', {1; 2}, 'b', 'z')",
        "struct ('a', {})",
        "repmat (struct (), 2, 2)",
        "sparse ([1, 0; 2i, 0])",
        "sparse (2, 3) > 0",
    ],
)
def test_a_value_survives_the_round_trip(s: Session, code: str) -> None:
    assert is_same(s, s.eval(code, nout=1), code)


def test_containers_are_dicts_and_lists(s: Session) -> None:
    value = s.eval("struct ('cell', {{1, 'a'; 2, 'b'}}, 'people', struct ('age', {30, 40}));")
    assert value == {"cell": [1, 2, "a", "b"], "people": [{"age": 30}, {"age": 40}]}
    assert (value.cell.shape, value.people.age, value.people[1].age) == ((2, 2), [30, 40], 40)
    for twin in (copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
        assert (twin, twin.cell.shape) == (value, (2, 2))
    value.cell.append(3)
    assert is_same(s, value.cell, "{1, 2, 'a', 'b', 3}")
    assert is_same(s, Cell([1, 2]), "{1, 2}")


@pytest.mark.parametrize("layout", ["csr", "csc", "coo", "lil", "dok", "dia"])
@pytest.mark.parametrize("dtype", ["float64", "complex128", "bool", "int32"])
def test_sparse_matrices_stay_sparse(s: Session, layout: str, dtype: str) -> None:
    dense = np.array([[0, 2, 0], [3, 0, 0]], dtype)
    s.push("x", getattr(scipy.sparse, f"{layout}_array")(dense))
    assert s.eval("issparse (x) && nnz (x) == 2 && x(2, 1);")
    assert_array_equal(s.pull("x").toarray(), dense)


def test_repeated_and_zero_sparse_entries_are_merged(s: Session) -> None:
    matrix = scipy.sparse.coo_array(([1.0, 2.0, 0.0], ([1, 1, 0], [0, 0, 1])), shape=(2, 2))
    assert (s.nnz(matrix), s.full(matrix).tolist()) == (1, [[0, 0], [3, 0]])


def test_the_options_for_arrays() -> None:
    with Session(oned_as="column", convert_to_float=True, load_octaverc=False) as s:
        assert is_same(s, np.arange(3), "[0; 1; 2]")


def test_what_cannot_be_converted_says_so(s: Session) -> None:
    loop: list[Any] = []
    loop += loop, loop
    with pytest.raises(ValueError, match="contains itself"):
        s.push("x", loop)
    for value in (object(), {1: 2}, np.array(["2020"], "datetime64[Y]")):
        with pytest.raises(TypeError):
            s.push("x", value)
    with pytest.raises(ValueError, match="same fields"):
        s.push("x", StructArray([{"a": 1}, {"b": 2}]))
    with pytest.raises(OctaveError, match="nested more than 200"):
        s.eval("c = {}; for k = 1:100000, c = {c}; end; c", nout=1)
    with pytest.raises(OctaveError, match="out of memory"):
        s.eval("1:1e17", nout=1)
