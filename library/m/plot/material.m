% material shiny
% material dull
% material metal
% material default
% material ([ambient, diffuse, specular, exponent, reflectance])
%
% Set how the surfaces and patches of the current axes reflect light.
function material (varargin)
  [ax, args] = target_axes ("material", varargin);
  kinds = struct ("shiny", [0.3, 0.6, 0.9, 20, 1], "dull", [0.3, 0.8, 0, 10, 1],
                  "metal", [0.3, 0.3, 1, 25, 0.5], "default", [0.3, 0.6, 0.9, 10, 1]);
  if (isscalar (args) && ischar (args{1}) && isfield (kinds, args{1}))
    args{1} = kinds.(args{1});
  elseif (~isscalar (args) || ~isnumeric (args{1}) || ~any (numel (args{1}) == 3:5))
    print_usage ();
  end
  names = {"ambientstrength", "diffusestrength", "specularstrength", "specularexponent", ...
           "specularcolorreflectance"};
  set (findobj (ax, "-property", "facelighting"), names(1:numel (args{1})), num2cell (args{1}));
end
