% tf = __have_feature__ (names)
%
% Whether Ottava does the job of each of Octave's optional libraries that is named, as
% "%!testif HAVE_NAME" asks.
function tf = __have_feature__ (names)
  if (nargin < 1)
    print_usage ();
  end
  present = {"AMD", "ARPACK", "CCOLAMD", "CHOLMOD", "COLAMD", "CXSPARSE", "ENABLE_64", "FFTW", ...
             "ICONV", "PCRE2", "QHULL", "QRUPDATE", "QRUPDATE_LUU", "RAPIDJSON", ...
             "RAPIDJSON_PRETTYWRITER", "SPQR", "UMFPACK", "ZLIB"};
  tf = (ischar (names) || iscellstr (names)) && all (ismember (names, present));
end
