% options = weboptions (name, value, ...)
%
% Settings for webread and webwrite. These take effect: UserAgent, Timeout (in seconds), Username,
% Password, KeyName and KeyValue (a header), HeaderFields (a row for each header), MediaType and
% RequestMethod. The reply always comes as text.
classdef weboptions < handle
  properties
    CharacterEncoding = "auto";
    UserAgent = ["GNU Octave/", OCTAVE_VERSION()];
    Timeout = 10;
    Username = "";
    Password = "";
    KeyName = "";
    KeyValue = "";
    ContentType = "auto";
    ContentReader = [];
    MediaType = "auto";
    RequestMethod = "auto";
    ArrayFormat = "csv";
    HeaderFields = {};
    CertificateFilename = "";
  end

  methods
    function options = weboptions (varargin)
      if mod (nargin, 2)
        error ("weboptions: options must come as pairs of a name and a value");
      end
      for pair = reshape (varargin, 2, [])
        if ! any (strcmp (pair{1}, properties (options)))
          error ("weboptions: unknown option '%s'", pair{1});
        end
        options.(pair{1}) = pair{2};
      end
    end

    function disp (options)
      for name = properties (options)'
        shown.(name{1}) = options.(name{1});
      end
      shown.Password(:) = "*";
      disp (shown);
    end
  end
end
