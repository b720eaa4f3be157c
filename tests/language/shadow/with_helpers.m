function text = with_helpers ()
  text = "shadow";
end
