assert (unicode2native ("é€", "windows-1252"), uint8 ([233, 128]));
assert (native2unicode (uint8 ([233, 128]), "windows-1252"), "é€");
assert (unicode2native ("é中", "latin1"), uint8 ([233, 63]));
for codepage = {"UTF-16", "UTF-16LE", "UTF-32BE", "UTF-8"}
  assert (native2unicode (unicode2native ("a😀", codepage{1}), codepage{1}), "a😀");
end
fail ("unicode2native ('a', 'unheard-of')", "codepage");
assert (unicode_idx ("aéb"), [1, 2, 2, 3]);
assert (base64_encode (uint8 ("Ottava")), "T3R0YXZh");
assert (base64_decode (base64_encode ([1, 2; 3, 4]), [2, 2]), [1, 2; 3, 4]);
assert (hash ("md5", "Ottava"), "a60cd12d72cdd51777c3713bcde109d7");
