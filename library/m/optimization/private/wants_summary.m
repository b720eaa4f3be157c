function yes = wants_summary (display, converged)
  % yes = wants_summary (display, converged)
  %
  % Whether the option Display asks for a closing message.

  yes = strcmp (display, "iter") || strcmp (display, "final") || (! converged && strcmp (display, "notify"));
end
