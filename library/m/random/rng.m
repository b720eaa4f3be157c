% rng (seed)
% rng (seed, generator)
% rng ("shuffle")
% rng ("default")
% rng (settings)
% settings = rng (...)
%
% Seed rand and randn together, or restore the settings that an earlier call returned. GENERATOR is
% "twister" (the default), or "v5uniform" or "v5normal" for one of the old generators.
function settings = rng (seed, generator)
  if (nargout > 0 || nargin == 0)
    states = {rand("state"), randn("state")};
    settings = struct ("Type", "twister", "Seed", "Not applicable", "State", {states});
  end
  if (nargin == 0)
    return;
  elseif (nargin == 1)
    generator = "twister";
  end
  if (isstruct (seed) && nargin == 1)
    restore (seed);
    return;
  elseif (strcmp (seed, "default") && nargin == 1)
    seed = 0;
  elseif (strcmp (seed, "shuffle"))
    seed = "reset";
  elseif (~(isnumeric (seed) && isreal (seed) && isscalar (seed) && seed >= 0))
    print_usage ();
  end
  if (strcmp (generator, "twister"))
    rand ("state", seed);
    randn ("state", seed);
  elseif (strcmp (generator, "v5uniform"))
    rand ("seed", seed);
  elseif (strcmp (generator, "v5normal"))
    randn ("seed", seed);
  else
    error ('rng: GENERATOR must be "twister", "v5uniform" or "v5normal"');
  end
end

function restore (settings)
  if (~isscalar (settings) || ~all (isfield (settings, {"Type", "Seed", "State"})))
    error ('rng: the settings must be a struct with the fields "Type", "Seed" and "State"');
  elseif (~any (strcmp (settings.Type, {"twister", "legacy"})))
    error ('rng: the type of the settings must be "twister" or "legacy"');
  end
  option = merge (strcmp (settings.Type, "legacy"), "seed", "state");
  rand (option, settings.State{1});
  randn (option, settings.State{2});
end
