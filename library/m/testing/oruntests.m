% oruntests ()
% oruntests (folder)
%
% Run the test blocks of every .m file in a folder, or in all the folders on the path.
function oruntests (folder)
  if (nargin == 0)
    folders = ostrsplit (path (), pathsep ());
  elseif (isfolder (folder))
    folders = {folder};
  else
    error ("oruntests: DIRECTORY argument must be a valid pathname");
  end
  for k = 1:numel (folders)
    test_folder (make_absolute_filename (folders{k}));
  end
end

function test_folder (folder)
  previous = cd (folder);
  go_back = onCleanup (@() cd (previous));
  printf ("Processing files in %s:\n\n", folder);
  untested = {};
  for name = glob ("*.m").'
    file = fullfile (folder, name{1});
    if (isempty (read_test_blocks (file)))
      untested(end+1) = name;
      continue;
    end
    [passed, total, known_failures, known_bugs] = test (file, "quiet");
    printf ("  %s %s PASS %4d/%d\n", name{1}, repmat (".", 1, 60 - numel (name{1})), passed, total);
    failed = total - passed - known_failures - known_bugs;
    if (failed > 0)
      printf ("%68s %4d\n", "FAIL", failed);
    end
  end
  if (~isempty (untested))
    printf ("\nThe following files in %s have no tests:\n\n", folder);
    printf ("  %s\n", untested{:});
  end
end
