export default function(){for(var r0,_=new Uint8Array(123),i0=25;i0>=0;--i0)_[48+i0]=52+i0,_[65+i0]=i0,_[97+i0]=26+i0;_[43]=62,_[47]=63;function G0(p,W,k){for(var f0,
A,b=0,V=W,T=k.length,h0=W+(T*3>>2)-(k[T-2]=="=")-(k[T-1]=="=");b<T;b+=4)f0=_[k.charCodeAt(b+1)],A=_[k.charCodeAt(b+2)],p[V++]=_[k.charCodeAt(b)]<<2|f0>>4,V<h0&&
(p[V++]=f0<<4|A>>2),V<h0&&(p[V++]=A<<6|_[k.charCodeAt(b+3)]);return p}function J0(p){G0(r0,1024,"FnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDAACBpbmRleCB\
vdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2UgZW5kIGluZGV\
4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAY29yZS9zcmMvc3BoaW5jcy92ZXJpZnkucnMAY29yZS9zcmMvdmVyaWZ5LnJzAGNvcmUvc3JjL3NwaGluY3MvZGlnZXN0LnJzAGNvcmUvc3J\
jL3NwaGluY3MvZm9ycy5ycwBjb3JlL3NyYy9vdHMvY2hhaW5zLnJzAGNvcmUvc3JjL3RyZWUvcGF0aC5ycwBjb3JlL3NyYy9zcGhpbmNzL2hhc2hpbmcucnMAY29yZS9zcmMvb3RzL2VuY29kaW5nLnJzAGNvcmU\
vc3JjL2hhc2gvbW9kLnJzAGNvcmUvc3JjL2hhc2gvaGFyYWthL21vZC5ycwB2ZXJpZmllci9zcmMvbGliLnJzAMQFAAATAAAANQAAADEAAADEBQAAEwAAAFoAAAAcAAAAxAUAABMAAABaAAAAQAAAAMQFAAATAAA\
AQwAAADIAAADEBQAAEwAAAEMAAABLAAAAxAUAABMAAABoAAAAGQAAAGF0dGVtcHQgdG8gZGl2aWRlIGJ5IHplcm8A7X9Rqmkuw7wWRziE1fuSUtcsv2bp0cwRtMvEIBDTnDAPHYWPk0+lcZAJp2D2zWsNUEMDRlz\
ue/7n+Ytj0CECN942ia2BLUt4r8AMnUyK2Fi2qaQ0ZIb9Pn01cxhEMjE9KjvxtQ4emdZ1ExJhC9yyb0j8vnbG5snirEUp6B9NdF/fVsJKKAXl1INb45or6xtouowkt5Haz35586AlfHCIZaEEFKKCn1RB3XrOMyL\
vPFWr5MXZ21659JeeZ40Gbb0K//IId5vHjhpAIxmzcpVdB/ioJtIVU1ls9ycvQrBOOTrB9Un67FrI4aaYHD/qrpZilPBXsbjggIcXagFuo7vKAFaz7dbeXgi7bYAziGU75aDyyfaiSHt0PpQnW/jk7EMcfA9S6j+\
vqhVy9T0r0K5J6zeeTVoGG63/7qz0ZqEil08HlWOFTBOx4BJFMZniLo4YA5twAjUfsrok2ILLzYvG90B+g06mQocoC6lz8WKQHVf8aCxGzDSwKl8XDZKYONFL3b7Sa9fEeb/bVfDKmt+GBDKn5tmoGTlpOhRuPP7\
Pue+0Hvr5AQ4pCUp341FvwS3zDKOBVMORf0ch1Hh9icBhuCXOL5wQFjBc07URx1i23FN2QXE2IHrCGgqrhESKdemkn50m4YyPamfnXdVgBcj7vGxZZFClvZbFt5PajSPo/QAAADEFAAAWAAAAXgAAABsAAAAxBQA\
AFgAAAGcAAAAyAAAAMQUAABYAAABnAAAAQQAAADEFAAAWAAAAdgAAAC4AAAAxBQAAFgAAAHYAAAA9AAAAegUAABgAAAAlAAAAHgAAAHoFAAAYAAAAJQAAADoAAAB6BQAAGAAAACUAAAAtAAAAegUAABgAAAAWAAA\
AIgAAAJMFAAAUAAAA9QAAAB8AAACTBQAAFAAAABcBAAAaAAAAkwUAABQAAAAiAQAAEwAAAJMFAAAUAAAAcQAAACQAAACTBQAAFAAAAHEAAAA+AAAAkwUAABQAAAC4AAAAIQ=="),G0(r0,2385,"AdrbGRjDwhEQ\
y8oICdLTAD66hDIMiLaLtTEPuYcDPQAB4eBcXb28DA3t7FBRsbAACaihioMiK2xlxM3m705HAA4jPLmoHxEyi7eUppqFLQBcEzGO8CJ+bePSwaydv08AprUtf0GYPov02WznylITAAapxjBZb2nA8DafX5n2r4AB\
CQ4NCwcGDwIMBQoEAwiAAwgBBA4JCgIGBw8NDAULAAUKDwQJDgMIDQIHDAEGCw8PDw8PDw8PDw8PDw8PDw+oBQAAGwAAAIwAAAAkAAAAqAUAABsAAACSAAAAMAAAAKgFAAAbAAAAewAAAAYAAACoBQAAGwAAAHsA\
AAAVAAAAqAUAABsAAABvAAAANwAAAO8v2f1uvPKGmOrpk2nlwZCvrEI6exGAwhFitclRRRgSdOeJNdvviTn3wbSE4AaJzvWylWexVLWWQrIvO5ObF4F45ceOZeOC9RJ4P3AgXDkgL0sTI1nPhNGeDeYJguObN6eD\
sh/aK2CK1O07jboLMBkdmSi+imeMGZHiIbFcxPD5gsPNTCELHlhANhuTbwBoqAw3iGuyYSKVwuOezcGP12VT963ROxKJy48yr/9MmeKGE+DvV/s0qao/RwgGofRKpc01t/k7sqWBtyInESM1RQeCtxCWsGwXDRS4\
cXd4iGO/oVhz7vpTJYzBU0uryXFKsVg9SCuLKLj0su5978WNieg+Us0C4zv4TJ76T6B/qRyPEezXbcSDtBWvXBvaWuXbASktZq2E5zDZukrX6DB5IZQc/9UUQTyx4ZbKETPfJDI8ReRtSE5Ml9OaG04zxjyPD9G3\
UfDdZ949JylusEjfGx5dtzMgi9FJA+5imr3KAduW7KwjKLOmTODu1UmK3A+rPrM8h+HzdXSruqfX2jGjlrr2ypqu3daGiK2DkZJz/aAe4aMhN4kyjQonT/3fq9q10n6vG01MSKfSJ+wGF6+UoONWgqJy75DT76lA\
cxFuuhFY6yu1HU9shLgjDJ1+X8u/IMTUgduEiFlJ7tofU/1bguFfuXsAVJeW2KhbQCVjel1uxyHRPdcGWqjJ+SWNiV3esLtF/TtztXTJmXtGzMYLlq+trpgU9Z6fsBY2u4yVE5bOBrGXvXxPOLrGRkggYIWtKvT6\
NAOs7iG4EIm1TEYtQGnPt+Yz+AnqYY6sB6emel6wOU+hcIBUPusjDjeX39rrYmPv8kBnVReqyQL4iYjiEP2oBQAAGwAAABsAAAAKAAAAqAUAABsAAAAcAAAABQAAAEgFAAAVAAAAXgAAACgAAABIBQAAFQAAABkA\
AAAuAAAASAUAABUAAAAhAAAAJQAAAEgFAAAVAAAAHQAAACwAAABIBQAAFQAAAB0AAAA2AAAASAUAABUAAABLAAAAIAAAAEgFAAAVAAAAPQAAADMAAABIBQAAFQAAAEAAAAAwAAAA6gQAABIAAAAjAAAAEwAAAOoE\
AAASAAAAIwAAADEAAAAYBQAAGAAAABYAAAAoAAAAGAUAABgAAAAYAAAARQAAABgFAAAYAAAAKAAAAF0AAAAYBQAAGAAAACQAAAAsAAAAGAUAABgAAAAdAAAAIgAAABgFAAAYAAAAHQAAAEEAAAAYBQAAGAAAAB8A\
AAAaAAAA/QQAABoAAABRAAAAKgAAAP0EAAAaAAAAVAAAAB0AAAD9BAAAGgAAAFUAAAAlAAAA/QQAABoAAABZAAAAKQAAAAkHDA4DFgYhCQcOEQMWCCEICA4WBBEJI88EAAAaAAAAQwAAACMAAADPBAAAGgAAAEMA\
AAAsAAAAzwQAABoAAABDAAAARQAAAM8EAAAaAAAARgAAABsAAADPBAAAGgAAAB0AAAAqAAAAzwQAABoAAABnAAAARgAAAM8EAAAaAAAAZwAAAEsAAADPBAAAGgAAADMAAAA8AAAAzwQAABoAAAA0AAAAKAAAAG1p\
ZCA+IGxlbgAAAF4FAAAbAAAArAAAAE4=")}function j(p,W,k){if(p=p>>>0,k=k>>>0,p+k>r0.length)throw"trap: invalid memory.fill";r0.fill(W,p,p+k)}function H(p,W,k){r0.copyWithin(
p,W,W+k)}function l(){throw new Error("abort")}function Y0(p){var W=new ArrayBuffer(458752),k=new Int8Array(W),f0=new Int16Array(W),A=new Int32Array(W),b=new Uint8Array(
W),V=new Uint16Array(W),T=new Uint32Array(W),h0=new Float32Array(W),z0=new Float64Array(W),Y=Math.imul,O0=Math.fround,S0=Math.abs,L0=Math.clz32,x0=Math.min,N0=Math.
max,V0=Math.floor,T0=Math.ceil,q0=Math.trunc,$0=Math.sqrt,o=407232;function j0(n,f){n=n|0,f=f|0;var i=0,a=0,e=0,r=0,t=0,c=0,u=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0,y=0,
E=0,M=0,m=0,U=0,s=0,F=0,I=0,D=0,C=0,Z=0,P=0,J=0,z=0,L=0,d=0,K=0,X=0,R=0,O=0,S=0,x=0,N=0,a0=0,b0=0,t0=0,k0=0,u0=0,w0=0,l0=0;i=o-22832|0,o=i;A:{e:{i:{if(n>>>0<4097){
if(f>>>0<131073){r:{a:{t:{l:{h:{B:{v:{g:{k:{G:{c:{o:{Q:{y:{E:{M:{m:{U:{s:{F:{u:{I:{f:{if(b[3872]!=4||(e=b[3873],e>>>0>2)||(u=b[3874],u>>>0>2)||(w=b[3877],Q=b[3876],
I=(w+(Q>>>2|0)|0)-4|0,I>>>0>5|Q&7|w>>>0>1))break f;m=b[3875],w=(I<<2)+3664|0,L=b[w|0],K=b[w+1|0],g=b[w+2|0],Z=b[w+3|0];n:switch(e|0){case 0:if(m|(u|0)==2)break f;
break;case 1:break n;default:break f}if(j(i+256|0,0,11440),A[i+11696>>2]=Q,A[i+11700>>2]=16,P=Q<<1|3,A[i+11704>>2]=P,A[i+11708>>2]=L,A[i+11712>>2]=K,A[i+11716>>
2]=g,A[i+11720>>2]=Z,A[i+11724>>2]=0,A[i+11728>>2]=0,A[i+11732>>2]=0,k[i+11736|0]=e,k[i+11737|0]=u,k[i+11738|0]=(m|0)!=0,A[i+11740>>2]=0,j(i,0,256),j(i+11760|0,
0,64),c=A[i+11696>>2],I=A[i+11708>>2],w=A[i+11712>>2],E=A[i+11716>>2],m=A[i+11720>>2],G=b[i+11736|0],j(i+11824|0,0,64),f>>>0<c>>>0)break r;if(e=Y(E,m)+7|0,e>>>0>=
524296)break a;if(v=e>>>3|0,t=65536-v|0,M=Y(I,w-1|0),e=M+7>>>3|0,t>>>0<e>>>0)break t;if(h=v+4224|0,w=h,e)for(;a=a<<8|r>>>24,r=b[w+B|0]|r<<8,B=B+1|0,(e|0)!=(B|0);)
;if(u=r,w=a,B=I+7>>>3|0,a=t-e|0,B>>>0>a>>>0)break l;if(t=e+h|0,e=0,r=0,a=0,B)for(;a=a<<8|r>>>24,r=b[e+t|0]|r<<8,e=e+1|0,(B|0)!=(e|0););if(t=i+13360|0,j(t,0,256),
e=0-M|0,a=e&31,(e&63)>>>0>=32?(e=0,a=-1>>>a|0):(e=-1>>>a|0,a=e|(1<<a)-1<<32-a),A[i+13616>>2]=a&u,A[i+13620>>2]=e&w,w=0-I|0,a=w&31,(w&63)>>>0>=32?a=-1>>>a|0:a=(1<<
a)-1<<32-a|-1>>>a,A[i+13624>>2]=a&r,m>>>0>=65)break h;if(Q0(4224,v,E,(G|0)!=0,t,m),m)for(a=E&31,e=0;A[t>>2]=A[t>>2]+(e<<a),t=t+4|0,e=e+1|0,(m|0)!=(e|0););if(r=i+
22320|0,w=i+13360|0,H(r,w,256),a=A[i+13624>>2],e=A[i+13628>>2],u=A[i+13620>>2],m=u,I=A[i+13616>>2],A[i+22576>>2]=I,A[i+22580>>2]=u,A[i+22584>>2]=a,A[i+22588>>2]=
e,n>>>0<c>>>0)break B;if(A[i+13360>>2]=69760,A[i+13364>>2]=c,A[i+13368>>2]=I,A[i+13372>>2]=u,A[i+13376>>2]=0,y0(i,w),E=A[i+11696>>2],v=A[i+11720>>2],e=A[i+11716>>
2],j(w,0,2048),j(i+11888|0,0,256),j(i+22064|0,0,256),B=E>>>2|0,E>>>0>=68)break v;if(A[i+11740>>2]=1,w=a,A[i+11744>>2]=a,u=(v>>>2|0)+((v&3)!=0)|0,u>>>0>=17)break g;
if(v)for(a=i+12224|0,G=i+12240|0,M=f-c|0,C=c+73856|0,c=Y(E,e+1|0),O=(u<<4)+r|0,S=Y(e,E),x=E&124,h=v-1|0;;){for(e=A[r+12>>2],A[i+12152>>2]=A[r+8>>2],A[i+12156>>2]=
e,e=A[r+4>>2],A[i+12144>>2]=A[r>>2],A[i+12148>>2]=e,A[i+12160>>2]=0,s=J<<2,e=v+(s^-1)|0,y=(e>>>0>=3?3:e)+1|0,A[i+12164>>2]=y,t=0;e=i+12176|0,u=e+(t<<3)|0,A[u>>2]=
1,A[u+4>>2]=0,t=t+1|0,(t|0)!=4;);for(N=h>>>0>=3?3:h,u=r+16|0,J=J+1|0,a0=(y<<3)+e|0,t=0;;){if(U=Y(c,t+s|0),U>>>0>M>>>0)break k;if(z=M-U|0,z>>>0<c>>>0)break G;if(z=
i+11888|0,U=U+C|0,c0(z,B,t,U,c),c>>>0<E>>>0)break c;if(t=t+1|0,A[e>>2]=E+U,A[e+4>>2]=S,e=e+8|0,(a0|0)==(e|0))break}for(k[i+12256|0]=3,A[i+12208>>2]=w,A[i+12212>>
2]=w,A[i+12216>>2]=w,A[i+12220>>2]=w,A[a>>2]=0,A[a+4>>2]=0,A[a+8>>2]=0,A[a+12>>2]=0,e=A[r+4>>2],A[G>>2]=A[r>>2],A[G+4>>2]=e,e=A[r+12>>2],A[G+8>>2]=A[r+8>>2],A[G+
12>>2]=e,b[i+11738|0]==1&&(r=i+12272|0,j(r,0,512),e=i+12208|0,t=A0(i,x>>>0>T[i+11696>>2],y,e),q(t,e+32|0,2),$(t,r,B),B0(z,B,r,32)),e=i+12208|0,r=A0(i,0,y,e),q(r,
e+32|0,2),e0(r,i+11888|0,B),e=r,r=i+22064|0,$(e,r,B),E0(i,i+12144|0,i+12176|0,y,r,B),t=0;;){if(r=Y(E,t+s|0),r>>>0>=2049)break o;if(o0(i+22064|0,B,t,r+(i+13360|0)|
0,2048-r|0),r=(t|0)!=(N|0),t=t+1|0,!r)break}if(h=h-4|0,r=u,(O|0)==(r|0))break}for(A[i+11740>>2]=0,k[i+12320|0]=4,A[i+12272>>2]=w,A[i+12276>>2]=w,A[i+12280>>2]=w,
A[i+12284>>2]=w,a=i+12288|0,A[a>>2]=0,A[a+4>>2]=0,A[a+8>>2]=0,A[a+12>>2]=0,A[a+16>>2]=0,A[a+20>>2]=0,A[a+24>>2]=0,A[a+28>>2]=0,a=Y(v,E),a>>>0>=2049&&(o=o-16|0,a>>>
0>2048&&l(),l()),r=a,a=i+22064|0,M0(i,i+12272|0,i+13360|0,r,a,B),r=a,a=i+11824|0,o0(r,B,0,a,64),r=i+12208|0,H(r,a,64),H(i+11760|0,r,64),A[i+12188>>2]=0,A[i+12192>>
2]=0,A[i+12180>>2]=0,A[i+12184>>2]=0,A[i+12176>>2]=1,O=K>>>0<=1?1:K,E=L&63,S=-1<<L^-1,a=Y(Y(Z,g+1|0)+1|0,Q),Z=Y(L+P|0,Q),x=a+Y(Z,K)|0,N=Y(Q,L),c=i+11840|0,a0=i+
11856|0,u=i+11904|0,J=i+22336|0,B=i+11920|0,v=Y(Q,P),z=v>>>0<8705,M=0;;){if(G=x+Y(Z,M-K|0)|0,G>>>0>f>>>0)break i;if(a=f-G|0,a>>>0<Z>>>0)break m;if(v>>>0>Z>>>0)break U;
if(b0=n>>>0>=Q>>>0,!b0)break s;if(A[i+12176>>2]=69760,A[i+12180>>2]=Q,e=I,a=Y(M-1|0,L),r=a&31,(a&63)>>>0>=32?(a=0,y=m>>>r|0):(a=m>>>r|0,y=((1<<r)-1&m)<<32-r|e>>>
r),r=a,t=y,e=E&31,(E&63)>>>0>=32?(a=0,r=r>>>e|0):(a=r>>>e|0,r=((1<<e)-1&r)<<32-e|t>>>e),A[i+12184>>2]=M?r:I,A[i+12188>>2]=M?a:m,A[i+12192>>2]=M,U=A[i+11696>>2],
u0=A[i+11704>>2],r=i+12272|0,j(r,0,1088),j(i+13360|0,0,8704),y0(i,i+12176|0),U>>>0>64)break e;if(t=A[i+11704>>2],t>>>0>=273)break y;if(P=A[i+11700>>2],a=P,h=a?31-
L0(a-1^a)|0:32,!h)break M;if(g=U<<3,a=(g>>>0)/(h>>>0)|0,a>>>0>t>>>0)break E;if(e=0,Q0(i+11760|0,U,h,0,r,a),r=0,h>>>0<=g>>>0)for(;e=(P+(A[(i+12272|0)+(r<<2)>>2]^
-1)|0)+e|0,r=r+1|0,(a|0)!=(r|0););if((a|0)!=(t|0))for(r=t-a<<2,a=(i+12272|0)+(a<<2)|0,r=r+a|0,g=P-1|0,h=h&31;r=r-4|0,A[r>>2]=e&g,e=e>>>h|0,(a|0)!=(r|0););if(!z)
break A;if(r=G+73856|0,v&&H(i+13360|0,r,v),a=A[i+11696>>2],j(i+22064|0,0,256),G=a>>>2|0,a>>>0>=68)break Q;for(w0=r+v|0,h=a&-4,y=M?y&S:w,A[i+11824>>2]=y,A[i+11828>>
2]=y,A[i+11832>>2]=y,A[i+11836>>2]=y,A[c>>2]=0,A[c+4>>2]=0,A[c+8>>2]=0,A[c+12>>2]=0,A[c+16>>2]=0,A[c+20>>2]=0,A[c+24>>2]=0,A[c+28>>2]=0,A[i+12144>>2]=-1,A[i+12148>>
2]=-1,e=-1,A[i+12152>>2]=-1,l0=a&124;;){for(A[i+12156>>2]=e,g=0,r=256,s=0;;){n:{w:{D:{C=(i+12144|0)+s|0,e=A[C>>2];b:{if(e){if(e>>>0>=256)break b;break n}if(a=Y(
h,A[c+(g<<2)>>2]),a>>>0>v>>>0)break w;if(e=v-a|0,e>>>0<h>>>0)break D;o0(i+22064|0,G,g,a+(i+13360|0)|0,h),e=-1,A[C>>2]=-1}for(a=g<<2,X=a+c|0,F=a+a0|0;;){if(!t){t=
0;break n}b:{if(t=t-1|0,D=A[(i+12272|0)+(t<<2)>>2],a=P+(D^-1)|0,!a)break b;A[X>>2]=t,A[F>>2]=D;C:{if(e=Y(t,h),e>>>0<=v>>>0){if(D=v-e|0,D>>>0<h>>>0)break C;c0(i+
22064|0,G,g,e+(i+13360|0)|0,h),e=a;break b}o=o-16|0;Z:{if(n=e>>>0<=v>>>0,n){if(n)break Z;l()}l()}l()}o=o-16|0,h>>>0>D>>>0&&l(),l()}if(!(e>>>0>255))break}break n}
o=o-16|0,e>>>0<h>>>0&&l(),l()}o=o-16|0;w:{if(n=a>>>0<=v>>>0,n){if(n)break w;l()}l()}l()}if(g=g+1|0,A[C>>2]=e,r=e>>>0<r>>>0?e:r,s=s+4|0,(s|0)==16)break}if((r|0)!=
256){n:{if(b[i+11738|0]==1){for(g=A[i+11856>>2],s=A[i+11860>>2],C=A[i+11864>>2],e=0,X=A[i+11868>>2];a=A[i+11832>>2],F=A[i+11836>>2],D=A[i+11824>>2],R=A[i+11828>>
2],d=A[c+4>>2],A[J>>2]=A[c>>2],A[J+4>>2]=d,d=A[c+12>>2],A[J+8>>2]=A[c+8>>2],A[J+12>>2]=d,k[i+11936|0]=0,A[i+11888>>2]=D,A[i+11892>>2]=R,A[i+11896>>2]=a,A[i+11900>>
2]=F,a=A[i+22340>>2],A[i+11904>>2]=A[i+22336>>2],A[i+11908>>2]=a,a=A[i+22348>>2],A[i+11912>>2]=A[i+22344>>2],A[i+11916>>2]=a,F=e+g|0,A[i+11920>>2]=F,D=e+s|0,A[i+
11924>>2]=D,R=e+C|0,A[i+11928>>2]=R,d=e+X|0,A[i+11932>>2]=d,b[i+11738|0]==1&&(a=i+22320|0,j(a,0,512),t0=i+11888|0,k0=A0(i,T[i+11696>>2]<l0>>>0,4,t0),q(k0,t0+32|
0,2),$(k0,a,G),B0(i+22064|0,G,a,32)),a=A0(i,0,4,i+11888|0),A[i+22320>>2]=F,A[i+22324>>2]=D,A[i+22328>>2]=R,A[i+22332>>2]=d,q(a,i+22320|0,2),F=i+22064|0,e0(a,F,G),
$(a,F,G),e=e+1|0,(r|0)!=(e|0););break n}for(a=A[i+11836>>2],A[i+11896>>2]=A[i+11832>>2],A[i+11900>>2]=a,a=A[i+11828>>2],A[i+11888>>2]=A[i+11824>>2],A[i+11892>>2]=
a,a=A[c+4>>2],A[u>>2]=A[c>>2],A[u+4>>2]=a,a=A[c+12>>2],A[u+8>>2]=A[c+8>>2],A[u+12>>2]=a,A[B>>2]=0,A[B+4>>2]=0,A[B+8>>2]=0,A[B+12>>2]=0,e=0,k[i+22368|0]=0,a=i+22320|
0,H(a,i+11888|0,48),a=A0(i,0,4,a),g=A[i+11856>>2],s=A[i+11860>>2],C=A[i+11864>>2],X=A[i+11868>>2];A[i+11888>>2]=e+g,A[i+11892>>2]=e+s,A[i+11896>>2]=e+C,A[i+11900>>
2]=e+X,q(a,i+11888|0,2),F=i+22064|0,e0(a,F,G),$(a,F,G),e=e+1|0,(r|0)!=(e|0););}a=A[i+11860>>2],e=A[i+11864>>2],g=A[i+11868>>2],A[i+11856>>2]=A[i+11856>>2]+r,A[i+
11860>>2]=a+r,A[i+11864>>2]=e+r,A[i+11868>>2]=r+g,a=A[i+12148>>2],g=A[i+12152>>2],e=A[i+12156>>2]-r|0,A[i+12144>>2]=A[i+12144>>2]-r,A[i+12148>>2]=a-r,A[i+12152>>
2]=g-r;continue}break}if(A[i+12144>>2]=w0,A[i+12148>>2]=N,a=i+22320|0,j(a,0,256),A[i+11840>>2]=0,A[i+11844>>2]=1,A[i+11824>>2]=y,A[i+11828>>2]=y,A[i+11832>>2]=y,
A[i+11836>>2]=y,r=Y(U,u0),r>>>0>=8705)break I;if(e=A[i+11836>>2],A[i+11896>>2]=A[i+11832>>2],A[i+11900>>2]=e,e=A[i+11828>>2],A[i+11888>>2]=A[i+11824>>2],A[i+11892>>
2]=e,A[u>>2]=0,A[u+4>>2]=0,A[u+8>>2]=0,A[u+12>>2]=0,A[u+16>>2]=0,A[u+20>>2]=0,A[u+24>>2]=0,A[u+28>>2]=0,k[i+22112|0]=1,e=i+22064|0,H(e,i+11888|0,48),t=r,r=U>>>2|
0,M0(i,e,i+13360|0,t,a,r),E0(i,i+11824|0,i+12144|0,1,a,r),o0(a,r,0,i+11760|0,64),a=M+1|0,M=a,(a|0)==(O|0))break}if(!b0)break u;if(n=n-Q|0,n>>>0<Q>>>0)break F;if(Q){
for(n=Q+69760|0,f=Q>>>0>=64?64:Q,t=0,e=0;e=b[n+t|0]^b[(i+11760|0)+t|0]|e,a=t+1|0,t=a,(f|0)!=(a|0););if(t=0,e&255)break f}t=1}return o=i+22832|0,t|0}o=o-16|0,r>>>
0>8704&&l(),l()}o=o-16|0;u:{if(n=n>>>0>=Q>>>0,n){if(n)break u;l()}l()}l()}o=o-16|0,n>>>0<Q>>>0&&l(),l()}o=o-16|0,n>>>0<Q>>>0&&l(),l()}l()}o=o-16|0,a>>>0<Z>>>0&&
l(),l()}l()}l()}o=o-16|0,t>>>0>272&&l(),l()}o=o-16|0,G>>>0>16&&l(),l()}o=o-16|0;o:{if(n=r>>>0<=2048,n){if(n)break o;l()}l()}l()}o=o-16|0;c:{if(n=c>>>0>=E>>>0,n){
if(n)break c;l()}l()}l()}o=o-16|0,c>>>0>z>>>0&&l(),l()}o=o-16|0;k:{if(n=M>>>0>=U>>>0,n){if(n)break k;l()}l()}l()}o=o-16|0,u>>>0>16&&l(),l()}o=o-16|0,B>>>0>16&&l(),
l()}o=o-16|0,n>>>0<c>>>0&&l(),l()}o=o-16|0,m>>>0>64&&l(),l()}o=o-16|0,a>>>0<B>>>0&&l(),l()}o=o-16|0,e>>>0>t>>>0&&l(),l()}l()}o=o-16|0,f>>>0<c>>>0&&l(),l()}o=o-16|
0,f>>>0>131072&&l(),l()}o=o-16|0,n>>>0>4096&&l(),l()}o=o-16|0;i:{if(n=f>>>0>=G>>>0,n){if(n)break i;l()}l()}l()}o=o-16|0,U>>>0>64&&l(),l()}o=o-16|0,v>>>0>8704&&l(),
l()}function Q0(n,f,i,a,e,r){var t=0,c=0,u=0,w=0,h=0,B=0,v=0;if(r)for(h=(r<<2)+e|0,B=-1<<i^-1,v=a?i&31:0,r=0;;){A:{if(i>>>0<=t>>>0)break A;for(u=f>>>0<r>>>0?r:f;;){
if((r|0)!=(u|0)){if(w=b[n+r|0],c=a?w<<t|c:c<<8|w,r=r+1|0,t=t+8|0,t>>>0<i>>>0)continue;break A}break}o=o-16|0,l()}if(t=t-i|0,u=c>>>(a?0:t&31)|0,c=c>>>v|0,A[e>>2]=
u&B,e=e+4|0,(h|0)==(e|0))break}}function y0(n,f){var i=0,a=0,e=0,r=0,t=0,c=0,u=0,w=0;t=o-352|0,o=t,i=A[f+8>>2],a=A[f+12>>2],r=A[f+16>>2],A[n+11648>>2]=r,A[n+11652>>
2]=r,A[n+11656>>2]=r,A[n+11660>>2]=r,A[n+11664>>2]=a,A[n+11668>>2]=a,A[n+11672>>2]=a,A[n+11676>>2]=a,A[n+11680>>2]=i,A[n+11684>>2]=i,A[n+11688>>2]=i,A[n+11692>>
2]=i;A:{if(b[n+11738|0]!=1)break A;for(r=0,j(t+96|0,0,256),a=A[f>>2],i=A[f+4>>2];c0(t+96|0,16,e,a,i),e=e+1|0,(e|0)!=4;);for(;;){if(i=r<<4,e=i+n|0,a=i+(t+96|0)|0,
i=A[e+4>>2]==A[a+4>>2],((i?-2147483648:0)&(A[e+12>>2]==A[a+12>>2]?-2147483648:0))==-2147483648?e=((A[e>>2]==A[a>>2]?-2147483648:0)&(A[e+8>>2]==A[a+8>>2]?-2147483648:
0))==-2147483648:e=0,e){if(r=r+1|0,(r|0)!=16)continue;break A}break}H(n,t+96|0,256),a=13;e:{i:{r:{a:switch(b[n+11737|0]-1|0){default:if(A[n+11696>>2]==16)break r;
a=1;break;case 0:break i;case 1:break a}A[t+32>>2]=a;break e}A[t+32>>2]=1;break e}A[t+32>>2]=12}i=n+256|0,A[i>>2]=A[t+32>>2],A[i+4>>2]=4,A[i+24>>2]=0,A[i+28>>2]=
0,A[i+8>>2]=0,A[i+12>>2]=0,A[i+16>>2]=0}A:{if(a=A[n+272>>2],A[n+280>>2]==(0-a|0)&A[n+284>>2]==(0-((a|0)!=0)|0)){i=14,e=13,a=12,r=12;e:{i:switch(b[n+11737|0]-1|0){default:
if(e=1,A[n+11696>>2]==16){a=1,r=1;break e}i=3;break;case 0:break e;case 1:break i}a=e,r=i}for(e=n+256|0,w=t+16|0,A[t+16>>2]=a,A[t+20>>2]=r,A[t+24>>2]=0,A[t+28>>
2]=0,u=A[f+4>>2],a=0,r=256;;){if(A[e>>2]=A[(a<<2)+w>>2],A[e+4>>2]=4,A[e+24>>2]=0,A[e+28>>2]=0,A[e+8>>2]=0,A[e+12>>2]=0,A[e+16>>2]=0,c=A[n+11696>>2],u>>>0<c>>>0)
break A;if(a=a+1|0,i=t+32|0,m0(i,A[f>>2],c),g0(e,i,64),r=r+5696|0,e=r+n|0,(r|0)==11648)break}}o=t+352|0;return}o=o-16|0,u>>>0<c>>>0&&l(),l()}function c0(n,f,i,a,e){
var r=0;if(e=e>>>2|0,e=f>>>0>e>>>0?e:f,e)for(i=((i&3)<<2)+n|0,f=0;n=(f<<2)+a|0,n=b[n|0]|b[n+1|0]<<8|(b[n+2|0]<<16|b[n+3|0]<<24),r=n&16711935,A[i+(f<<4)>>2]=(r&255)<<
24|(r&-256)>>>8|((n&16777215)<<8|(n&-16777216)>>>24)&16711935,f=f+1|0,(e|0)!=(f|0););}function B0(n,f,i,a){var e=0,r=0,t=0,c=0,u=0,w=0,h=0,B=0;if(r=f>>>0>a>>>0?
a:f,r)for(a=0;f=a<<4,e=f+i|0,t=A[e+4>>2],c=A[e+8>>2],u=A[e+12>>2],f=n+f|0,w=A[f+4>>2],h=A[f+8>>2],B=A[f+12>>2],A[f>>2]=A[f>>2]^A[e>>2],A[f+4>>2]=t^w,A[f+8>>2]=c^
h,A[f+12>>2]=u^B,f=a+1|0,a=f,(f|0)!=(r|0););}function E0(n,f,i,a,e,r){var t=0,c=0,u=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0,y=0,E=0,M=0,m=0,U=0,s=0,F=0,I=0,D=0,C=0,Z=0,P=0,
J=0,z=0,L=0,d=0,K=0,X=0,R=0,O=0,S=0,x=0;c=o-1088|0,o=c,j(c,0,512),g=r<<1;A:{e:{i:{r:{if(r>>>0<=16)for(y=A[f>>2],z=A[i+4>>2],t=r<<4,s=t+c|0,L=(a<<3)+i|0,E=r<<2,d=
e+t|0,M=A[f+4>>2],m=A[f+8>>2],U=A[f+12>>2],h=A[f+16>>2],F=A[f+20>>2],K=r<<3,X=t-16>>>4>>>0<r>>>0;;){if(a=0,t=i,B>>>0>=z>>>0)break r;for(;;){if(u=A[t+4>>2],u>>>0<
B>>>0)break i;if(u=u-B|0,u>>>0<E>>>0)break e;if(c0(s,r,a,A[t>>2]+B|0,E),a=a+1|0,t=t+8|0,(L|0)==(t|0))break}if(r)for(R=U&1,O=m&1,S=M&1,x=y&1,u=0,a=e;;){if(!X)break A;
if(w=u<<4,t=w+s|0,I=A[t+12>>2],D=A[a+12>>2],C=A[t+8>>2],G=A[a+8>>2],Z=A[t+4>>2],v=A[a+4>>2],P=A[t>>2],Q=A[a>>2],J=x?P^Q:0,w=c+w|0,A[w>>2]=Q^J,Q=S?Z^v:0,A[w+4>>2]=
v^Q,v=G,G=O?G^C:0,A[w+8>>2]=v^G,v=w,w=R?I^D:0,A[v+12>>2]=w^D,A[t>>2]=J^P,A[t+4>>2]=Q^Z,A[t+8>>2]=G^C,A[t+12>>2]=w^I,u=u+1|0,a=a+16|0,(d|0)==(a|0))break}y=y>>>1|
0,A[f>>2]=y,M=M>>>1|0,A[f+4>>2]=M,m=m>>>1|0,A[f+8>>2]=m,U=U>>>1|0,A[f+12>>2]=U,a=A[n+11744>>2],t=A[n+11740>>2],k[c+560|0]=t?3:2,a=t?a:0,A[c+512>>2]=a,A[c+516>>2]=
a,A[c+520>>2]=a,A[c+524>>2]=a,h=h+1|0,A[c+528>>2]=h,A[c+532>>2]=h,A[c+536>>2]=h,A[c+540>>2]=h,a=A[f+4>>2],A[c+544>>2]=A[f>>2],A[c+548>>2]=a,a=A[f+12>>2],A[c+552>>
2]=A[f+8>>2],A[c+556>>2]=a,b[n+11738|0]==1&&(a=c+576|0,j(a,0,512),t=c+512|0,u=A0(n,T[n+11696>>2]<K>>>0,F,t),q(u,t+32|0,2),$(u,a,g),B0(c,g,a,32)),t=c+512|0,a=A0(
n,r>>>0<g>>>0,F,t),q(a,t+32|0,2),e0(a,c,g),$(a,e,r),B=B+E|0}o=o-16|0,g>>>0>32&&l(),l()}o=c+1088|0;return}o=o-16|0;i:{if(n=u>>>0>=B>>>0,n){if(n)break i;l()}l()}l()}
o=o-16|0,u>>>0<E>>>0&&l(),l()}o=o-16|0,l()}function o0(n,f,i,a,e){var r=0,t=0;if(e=e>>>2|0,e=f>>>0>e>>>0?e:f,e)for(t=((i&3)<<2)+n|0,f=0;n=(f<<2)+a|0,i=A[t+(f<<4)>>
2],r=i&16711935,i=(r&255)<<24|(r&-256)>>>8|((i&16777215)<<8|(i&-16777216)>>>24)&16711935,k[n|0]=i,k[n+1|0]=i>>>8,k[n+2|0]=i>>>16,k[n+3|0]=i>>>24,f=f+1|0,(e|0)!=
(f|0););}function M0(n,f,i,a,e,r){var t=0,c=0,u=0,w=0,h=0,B=0,v=0;c=o-41280|0,o=c,H(c,A0(n,1,1,f),5696),q(c,f+32|0,2);A:{if(!b[n+11738|0]){g0(c,i,a);break A}for(;h=
c+5696|0,u=h+(t<<4)|0,A[u+8>>2]=0,A[u+12>>2]=0,A[u>>2]=0,A[u+4>>2]=0,t=t+1|0,(t|0)!=2176;);for(n=A0(n,1,1,f),q(n,f+32|0,2),$(n,h,a>>>2|0),t=0;n=(c+40512|0)+(t<<
4)|0,A[n+8>>2]=0,A[n+12>>2]=0,A[n>>2]=0,A[n+4>>2]=0,t=t+1|0,(t|0)!=48;);if(t=0,n=(a>>>0)/192|0,h=((Y(n,192)|0)!=(a|0))+n|0,!h)break A;for(f=2176,n=c+5696|0;;){if(a>>>
0>=t>>>0){if(B=c+40512|0,w=a-t|0,u=(w>>>0>=192?192:w)>>>2|0,c0(B,u,0,i+t|0,w),w=f>>>0<u>>>0,v=w?0:u,f=f-v|0,w=w?0:n,B0(B,u,w||16,w?u:0),e0(c,B,u),U0(c),n=(v<<4)+
n|0,t=t+192|0,h=h-1|0,h)continue;break A}break}o=o-16|0;e:{if(n=a>>>0>=t>>>0,n){if(n)break e;l()}l()}l()}$(c,e,r),o=c+41280|0}function A0(n,f,i,a){var e=0,r=0,t=0,
c=0,u=0,w=0;return e=o-112|0,o=e,f=Y(f,5696)+n|0,A[f+260>>2]=i,i=A[n+11676>>2],A[e+40>>2]=A[n+11672>>2],A[e+44>>2]=i,i=A[n+11668>>2],A[e+32>>2]=A[n+11664>>2],A[e+
36>>2]=i,i=A[n+11684>>2],A[e+48>>2]=A[n+11680>>2],A[e+52>>2]=i,i=A[n+11692>>2],A[e+56>>2]=A[n+11688>>2],A[e+60>>2]=i,i=b[a+48|0],r=A[a+20>>2],A[e+96>>2]=A[a+16>>
2],A[e+100>>2]=r,r=A[a+28>>2],A[e+104>>2]=A[a+24>>2],A[e+108>>2]=r,r=V[a+34>>1],c=V[a+38>>1],u=V[a+42>>1],w=V[a+46>>1],t=A[n+11652>>2],A[e>>2]=A[n+11648>>2],A[e+
4>>2]=t,t=A[n+11660>>2],A[e+8>>2]=A[n+11656>>2],A[e+12>>2]=t,A[e+24>>2]=0,A[e+28>>2]=0,A[e+16>>2]=0,A[e+20>>2]=0,A[e+64>>2]=i,A[e+68>>2]=i,A[e+72>>2]=i,A[e+76>>
2]=i,n=A[a+12>>2],A[e+88>>2]=A[a+8>>2],A[e+92>>2]=n,n=A[a+4>>2],A[e+80>>2]=A[a>>2],A[e+84>>2]=n,n=A[f+264>>2],A[f+268>>2]=n,A[f+272>>2]=n,n=f+256|0,e0(n,e,7),A[f+
268>>2]=A[f+272>>2],A[e>>2]=r,A[e+4>>2]=c,A[e+8>>2]=u,A[e+12>>2]=w,q(n,e,2),A[f+268>>2]=A[f+272>>2],o=e+112|0,n}function q(n,f,i){var a=0,e=0,r=0,t=0,c=0;a=o-16|
0,o=a,e=A[f+4>>2],r=A[f+8>>2],t=A[f+12>>2],c=A[f>>2],f=Y(i,24),A[a>>2]=c<<f,A[a+4>>2]=e<<f,A[a+8>>2]=r<<f,A[a+12>>2]=t<<f,e0(n,a,1),A[n+16>>2]=(A[n+16>>2]+i|0)-
4,o=a+16|0}function e0(n,f,i){var a=0,e=0,r=0,t=0,c=0,u=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0;a=A[n+16>>2],e=a>>>2|0;A:{if(a>>>0<516){if(r=128-e|0,r>>>0<=i>>>0)break A;
if(A[n+16>>2]=a+(i<<2),n=((e<<4)+n|0)+1088|0,e=a<<3&24,a=-1>>>e^-1,r=A[n>>2]&a,u=a&A[n+4>>2],w=a&A[n+8>>2],h=a&A[n+12>>2],i)for(a=e^31;t=B<<4,c=t+f|0,v=A[c+4>>2],
g=A[c+8>>2],G=A[c+12>>2],t=n+t|0,Q=r,r=A[c>>2],A[t>>2]=Q|r>>>e,A[t+4>>2]=v>>>e|u,A[t+8>>2]=g>>>e|w,A[t+12>>2]=G>>>e|h,r=r<<1<<a,u=v<<1<<a,w=g<<1<<a,h=G<<1<<a,B=
B+1|0,(B|0)!=(i|0););n=n+(i<<4)|0,A[n>>2]=r,A[n+4>>2]=u,A[n+8>>2]=w,A[n+12>>2]=h;return}o=o-16|0;e:{if(n=e>>>0<=128,n){if(n)break e;l()}l()}l()}o=o-16|0,r>>>0<i+
1>>>0&&l(),l()}function $(n,f,i){var a=0,e=0,r=0,t=0,c=0,u=0,w=0,h=0;e=A[n+16>>2],r=e>>>2|0;A:{if(e>>>0<512){if(c=n+1088|0,a=c+(r<<4)|0,w=A[a+4>>2],u=A[a+8>>2],
h=A[a+12>>2],t=e<<3,e=-1>>>t^-1,t=31<<(t&24^24),A[a>>2]=e&A[a>>2]|t,A[a+4>>2]=t|e&w,A[a+8>>2]=t|e&u,A[a+12>>2]=t|e&h,e=r,a=r+1|0,r=a&7?(a&248)+8|0:a,e>>>0>=r>>>
0|r>>>0>=129)break A;if(e=c+(r<<4)|0,(a|0)!=(r|0))for(a=c+(a<<4)|0;A[a+8>>2]=0,A[a+12>>2]=0,A[a>>2]=0,A[a+4>>2]=0,a=a+16|0,(e|0)!=(a|0););for(a=e-12|0,t=A[a>>2],
c=e-8|0,w=A[c>>2],u=e-4|0,h=A[u>>2],e=e-16|0,A[e>>2]=A[e>>2]|128,A[a>>2]=t|128,A[c>>2]=w|128,A[u>>2]=h|128,a=0;s0(n,a,r,f,i),a=a+1|0,a>>>0<T[n+4>>2];);A[n+16>>2]=
A[n+12>>2];return}o=o-16|0,l()}o=o-16|0;A:{e:{if(a>>>0<=128){if(r>>>0>128)break e;if(a>>>0<=r>>>0)break A;l()}l()}l()}l()}function d0(n){n=n|0;var f=0,i=0;f=o-512|
0,o=f;A:{if(n=n+3&-4,n>>>0<65537){if(j(f,0,512),i=n+7>>>2&65534,i>>>0>=33)break A;$(204928,f,i),o0(f,i,0,4224,n),o=f+512|0;return}o=o-16|0,n>>>0>65536&&l(),l()}
o=o-16|0,i>>>0>32&&l(),l()}function W0(n,f){n=n|0,f=f|0;var i=0,a=0,e=0,r=0,t=0,c=0,u=0,w=0,h=0;c=o+-64|0,o=c;A:{e:{i:{r:{a:{if(n>>>0<4097){if(f>>>0>=131073)break a;
if(e=3,b[3872]!=4||(u=b[3873],u>>>0>2)||(a=b[3874],a>>>0>2)||(r=b[3877],i=b[3876],t=(r+(i>>>2|0)|0)-4|0,t>>>0>5|i&7|r>>>0>1))break i;e=(t<<2)+3664|0,r=b[e|0],t=
b[e+1|0],w=b[e+2|0],h=b[e+3|0],e=3;t:switch(u|0){case 0:if((a|0)==2||b[3875]|(a|0)!=2)break i;break r;case 1:break t;default:break i}if((a|0)==2)break r;break i}
o=o-16|0,n>>>0>4096&&l(),l()}o=o-16|0,f>>>0>131072&&l(),l()}if(!u||(H(3928,3872,40),e=2,a=i<<1,(a|0)!=(n|0))||(e=1,(Y(i,Y(w+1|0,h)+1|0)+Y(t,Y(i,r+(a|3)|0))|0)!=
(f|0)))break i;if(f>>>0<i>>>0)break e;e=0,A[978]=14,A[979]=(Y(w,h)+7>>>3)+(Y(r,t-1|0)+7>>>3)+(r+7>>>3),A[980]=0,A[981]=0,m0(c,69760,i);r:{a:{if(f=A[980],f>>>0<257){
if(a=256-f|0,a>>>0<64)break a;H(f+3968|0,c,64),A[980]=f- -64;break r}break A}o=o-16|0,a>>>0<64&&l(),l()}r:{a:{if(f=A[980],f>>>0<257){if(a=256-f|0,a>>>0<i>>>0)break a;
i&&H(f+3968|0,73856,i),A[980]=f+i;break r}break A}o=o-16|0,i>>>0>a>>>0&&l(),l()}a=i+69760|0,n=n-i|0;r:{a:{if(f=A[980],f>>>0<257){if(i=256-f|0,i>>>0<n>>>0)break a;
n&&H(f+3968|0,a,n),A[980]=n+f;break r}break A}o=o-16|0,n>>>0>i>>>0&&l(),l()}}return o=c- -64|0,e|0}o=o-16|0,f>>>0<i>>>0&&l(),l()}o=o-16|0;A:{if(n=f>>>0<=256,n){
if(n)break A;l()}l()}l()}function m0(n,f,i){var a=0;a=o+-64|0,o=a,j(a,0,64);A:{if(i>>>0<65){if(i&&H(a,f,i),(i|0)!=64)break A;o=o-16|0,l()}o=o-16|0,i>>>0>64&&l(),
l()}k[i+a|0]=31,k[(i|31)+a|0]=128,H(n,a,64),o=a- -64|0}function K0(n){return n=n|0,A[51232]=n,A[51233]=4,A[51238]=0,A[51239]=0,A[51234]=0,A[51235]=0,A[51236]=0,
A[51233]=1,n-13>>>0<2|0}function X0(n){n=n|0,n>>>0>=65537&&(o=o-16|0,n>>>0>65536&&l(),l()),g0(204928,4224,n)}function g0(n,f,i){var a=0,e=0,r=0,t=0,c=0,u=0;if(r=
o-16|0,o=r,i)for(;;){if(c=i>>>0>=192?192:i,e=c&252,t=e+f|0,a=f,e)for(;e=b[a|0]|b[a+1|0]<<8|(b[a+2|0]<<16|b[a+3|0]<<24),u=e&16711935,e=(u&255)<<24|(u&-256)>>>8|((e&
16777215)<<8|(e&-16777216)>>>24)&16711935,A[r>>2]=e,A[r+4>>2]=e,A[r+8>>2]=e,A[r+12>>2]=e,e0(n,r,1),a=a+4|0,(t|0)!=(a|0););if(i=i-c|0,a=c&3,a)for(e=a+t|0;a=b[t|0],
A[r>>2]=a,A[r+4>>2]=a,A[r+8>>2]=a,A[r+12>>2]=a,q(n,r,1),a=t+1|0,t=a,(a|0)!=(e|0););if(f=f+c|0,U0(n),!i)break}o=r+16|0}function H0(){return 3872}function U0(n){var f=0,
i=0,a=0,e=0,r=0,t=0,c=0;A:{if(f=A[n+16>>2],i=f>>>2|0,a=i&1073741816,a){for(f0[n+22>>1]=0,f=0;s0(n,f,a,0,f),f=f+1|0,f>>>0<T[n+4>>2];);for(c=i&7,t=n+1088|0,f=0;;){
if(i=f+a|0,i>>>0>=128)break A;if(i=t+(i<<4)|0,r=A[i+12>>2],e=t+(f<<4)|0,A[e+8>>2]=A[i+8>>2],A[e+12>>2]=r,r=A[i+4>>2],A[e>>2]=A[i>>2],A[e+4>>2]=r,i=(f|0)==(c|0),
f=f+1|0,!!i)break}f=a<<2,a=A[n+28>>2],i=A[n+24>>2]+f|0,a=f>>>0>i>>>0?a+1|0:a,A[n+24>>2]=i,A[n+28>>2]=a,f=A[n+16>>2]-f|0,A[n+16>>2]=f}A[n+8>>2]=f,A[n+12>>2]=f;return}
o=o-16|0,l()}function s0(n,f,i,a,e){var r=0,t=0,c=0,u=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0,y=0,E=0,M=0,m=0,U=0,s=0,F=0,I=0,D=0,C=0,Z=0,P=0,J=0,z=0,L=0,d=0,K=0,X=0,R=0,
O=0,S=0,x=0,N=0;r=o-176|0,o=r;A:{e:{i:{if(i>>>0<129){if(X=n+3136|0,G=f&3,t=((G<<6)+n|0)+32|0,f=n+1088|0,!a)break i;H(r,t,64);r:{a:{if(A[n>>2]!=13){if(n=i<<4&3968,
n)for(n=n+f|0;v0(f,8,G,r),n0(X,r,4),f=f+128|0,(n|0)!=(f|0););break a}if(n=A[n+16>>2],A[r+80>>2]=0,A[r+84>>2]=0,A[r+88>>2]=0,A[r+92>>2]=0,A[r+160>>2]=0,A[r+164>>
2]=0,A[r+168>>2]=0,A[r+172>>2]=0,n>>>0>511)break r;if(t=A[r+172>>2],i=n>>>2|0,n=(i<<4)+f|0,A[n+8>>2]=A[r+168>>2],A[n+12>>2]=t,t=A[r+164>>2],A[n>>2]=A[r+160>>2],
A[n+4>>2]=t,(i|0)==127)break A;for(t=A[r+172>>2],A[n+24>>2]=A[r+168>>2],A[n+28>>2]=t,t=A[r+164>>2],A[n+16>>2]=A[r+160>>2],A[n+20>>2]=t,v0(f,i+2|0,G,r),H(r- -64|
0,r,64),n0(X,r,(i|0)==8?2:4);n=c<<4,f=n+(r- -64|0)|0,t=b[f+1|0],w=b[f+2|0],h=b[f+3|0],u=b[f+4|0],B=b[f+5|0],v=b[f+6|0],g=b[f+7|0],Q=b[f+8|0],y=b[f+9|0],E=b[f+10|
0],M=b[f+11|0],m=b[f+12|0],U=b[f+13|0],s=b[f+14|0],F=b[f+15|0],n=n+r|0,I=b[n+1|0],D=b[n+2|0],C=b[n+3|0],Z=b[n+4|0],P=b[n+5|0],J=b[n+6|0],K=b[n+7|0],z=b[n+8|0],L=
b[n+9|0],d=b[n+10|0],R=b[n+11|0],O=b[n+12|0],S=b[n+13|0],x=b[n+14|0],N=b[n+15|0],k[n|0]=b[n|0]^b[f|0],k[n+1|0]=t^I,k[n+2|0]=w^D,k[n+3|0]=h^C,k[n+4|0]=u^Z,k[n+5|
0]=B^P,k[n+6|0]=v^J,k[n+7|0]=g^K,k[n+8|0]=Q^z,k[n+9|0]=y^L,k[n+10|0]=E^d,k[n+11|0]=M^R,k[n+12|0]=m^O,k[n+13|0]=U^S,k[n+14|0]=s^x,k[n+15|0]=F^N,n=c+1|0,c=n,(n|0)!=
4;);if((i|0)==8)break a;n=A[r+24>>2],f=A[r+28>>2],i=A[r+32>>2],c=A[r+36>>2],t=A[r+48>>2],w=A[r+52>>2],h=A[r+12>>2],A[r>>2]=A[r+8>>2],A[r+4>>2]=h,A[r+8>>2]=n,A[r+
12>>2]=f,A[r+16>>2]=i,A[r+20>>2]=c,A[r+24>>2]=t,A[r+28>>2]=w}if(A[r+136>>2]=0,A[r+140>>2]=0,A[r+128>>2]=0,A[r+132>>2]=0,!e)break e;for(K=(e<<4)+a|0,h=0;;){if(!h|
h&7||n0(X,r,4),z=h&3,!z){for(A[r+64>>2]=2384,n=(h<<2&16)+r|0,e=A[n+4>>2],c=A[n+8>>2],t=A[n+12>>2],i=A[r+64>>2],v=b[i+177|0],g=b[i+178|0],Q=b[i+179|0],y=b[i+180|
0],E=b[i+181|0],M=b[i+182|0],m=b[i+183|0],U=b[i+184|0],s=b[i+185|0],F=b[i+186|0],I=b[i+187|0],D=b[i+188|0],C=b[i+189|0],Z=b[i+190|0],P=b[i+191|0],L=b[i+176|0],w=
A[n>>2],k[r+64|0]=L&w,k[r+65|0]=v&w>>>8,k[r+66|0]=g&w>>>16,k[r+67|0]=Q&w>>>24,k[r+68|0]=e&y,k[r+69|0]=E&e>>>8,k[r+70|0]=M&e>>>16,k[r+71|0]=m&e>>>24,k[r+72|0]=c&
U,k[r+73|0]=s&c>>>8,k[r+74|0]=F&c>>>16,k[r+75|0]=I&c>>>24,k[r+76|0]=t&D,k[r+77|0]=C&t>>>8,k[r+78|0]=Z&t>>>16,k[r+79|0]=P&t>>>24,n=r+144|0,B=i+32|0,J=r- -64|0,u=
0,f=o-16|0,A[f+8>>2]=0,A[f+12>>2]=0,A[f>>2]=0,A[f+4>>2]=0;d=b[u+J|0],d>>>0<16&&(k[f+u|0]=b[B+d|0]),u=u+1|0,(u|0)!=16;);for(u=A[f+12>>2],B=A[f+8>>2],k[n+8|0]=B,k[n+
9|0]=B>>>8,k[n+10|0]=B>>>16,k[n+11|0]=B>>>24,k[n+12|0]=u,k[n+13|0]=u>>>8,k[n+14|0]=u>>>16,k[n+15|0]=u>>>24,u=A[f+4>>2],f=A[f>>2],k[n|0]=f,k[n+1|0]=f>>>8,k[n+2|0]=
f>>>16,k[n+3|0]=f>>>24,k[n+4|0]=u,k[n+5|0]=u>>>8,k[n+6|0]=u>>>16,k[n+7|0]=u>>>24,k[r+64|0]=L&w>>>4,k[r+65|0]=v&w>>>12,k[r+66|0]=g&w>>>20,k[r+67|0]=Q&w>>>28,k[r+
68|0]=y&e>>>4,k[r+69|0]=E&e>>>12,k[r+70|0]=M&e>>>20,k[r+71|0]=m&e>>>28,k[r+72|0]=U&c>>>4,k[r+73|0]=s&c>>>12,k[r+74|0]=F&c>>>20,k[r+75|0]=I&c>>>28,k[r+76|0]=D&t>>>
4,k[r+77|0]=C&t>>>12,k[r+78|0]=Z&t>>>20,k[r+79|0]=P&t>>>28,f=r+160|0,e=i+48|0,n=0,i=o-16|0,A[i+8>>2]=0,A[i+12>>2]=0,A[i>>2]=0,A[i+4>>2]=0;c=b[n+J|0],c>>>0<16&&(k[n+
i|0]=b[e+c|0]),n=n+1|0,(n|0)!=16;);for(n=f,f=A[i+12>>2],e=A[i+8>>2],k[n+8|0]=e,k[n+9|0]=e>>>8,k[n+10|0]=e>>>16,k[n+11|0]=e>>>24,k[n+12|0]=f,k[n+13|0]=f>>>8,k[n+
14|0]=f>>>16,k[n+15|0]=f>>>24,f=A[i+4>>2],i=A[i>>2],k[n|0]=i,k[n+1|0]=i>>>8,k[n+2|0]=i>>>16,k[n+3|0]=i>>>24,k[n+4|0]=f,k[n+5|0]=f>>>8,k[n+6|0]=f>>>16,k[n+7|0]=f>>>
24,u=b[r+144|0]^b[r+160|0]|(b[r+145|0]^b[r+161|0])<<8|(b[r+146|0]^b[r+162|0])<<16|(b[r+147|0]^b[r+163|0])<<24,B=b[r+148|0]^b[r+164|0]|(b[r+149|0]^b[r+165|0])<<8|
(b[r+150|0]^b[r+166|0])<<16|(b[r+151|0]^b[r+167|0])<<24,v=b[r+152|0]^b[r+168|0]|(b[r+153|0]^b[r+169|0])<<8|(b[r+154|0]^b[r+170|0])<<16|(b[r+155|0]^b[r+171|0])<<
24,g=b[r+156|0]^b[r+172|0]|(b[r+157|0]^b[r+173|0])<<8|(b[r+158|0]^b[r+174|0])<<16|(b[r+159|0]^b[r+175|0])<<24,c=0,f=0,i=0,e=0,t=0;n=c<<3,w=24-n|0,f=(u>>>w&255)<<
n|f,i=(B>>>w&255)<<n|i,e=(v>>>w&255)<<n|e,t=(g>>>w&255)<<n|t,n=c+1|0,c=n,(n|0)!=4;);A[r+128>>2]=f,A[r+132>>2]=i,A[r+136>>2]=e,A[r+140>>2]=t}if(h=h+1|0,A[(G<<2)+
a>>2]=A[(r+128|z<<2)>>2],n=a+16|0,a=n,(n|0)==(K|0))break}break e}break A}o=o-16|0,i>>>0>128&&l(),l()}i:{if(!(A[n+24>>2]|A[n+28>>2])){r:{if(!G){if(i>>>0<16)break A;
if(e=A[n+1328>>2],a=r- -64|0,j(a,0,64),e=e?256:128,e)for(e=f+e|0;v0(f,8,0,a),n0(2656,a,4),f=f+128|0,(e|0)!=(f|0););for(c=3136;a=b[r+65|0],e=b[r+66|0],w=b[r+67|0],
h=b[r+68|0],u=b[r+69|0],B=b[r+70|0],v=b[r+71|0],g=b[r+72|0],Q=b[r+73|0],y=b[r+74|0],E=b[r+75|0],M=b[r+76|0],m=b[r+77|0],U=b[r+78|0],s=b[r+79|0],F=b[r+80|0],I=b[r+
81|0],D=b[r+82|0],C=b[r+83|0],Z=b[r+84|0],P=b[r+85|0],J=b[r+86|0],K=b[r+87|0],z=b[r+88|0],L=b[r+89|0],d=b[r+90|0],R=b[r+91|0],O=b[r+92|0],S=b[r+93|0],x=b[r+94|0],
N=b[r+95|0],f=n+c|0,k[f|0]=b[r+64|0]^83,k[f+1|0]=a^83,k[f+2|0]=e^83,k[f+3|0]=w^83,k[f+4|0]=h^83,k[f+5|0]=u^83,k[f+6|0]=B^83,k[f+7|0]=v^83,k[f+8|0]=g^83,k[f+9|0]=
Q^83,k[f+10|0]=y^83,k[f+11|0]=E^83,k[f+12|0]=M^83,k[f+13|0]=m^83,k[f+14|0]=U^83,k[f+15|0]=s^83,k[f+16|0]=F^83,k[f+17|0]=I^83,k[f+18|0]=D^83,k[f+19|0]=C^83,k[f+20|
0]=Z^83,k[f+21|0]=P^83,k[f+22|0]=J^83,k[f+23|0]=K^83,k[f+24|0]=z^83,k[f+25|0]=L^83,k[f+26|0]=d^83,k[f+27|0]=R^83,k[f+28|0]=O^83,k[f+29|0]=S^83,k[f+30|0]=x^83,k[f+
31|0]=N^83,n0(2656,r- -64|0,4),c=c+32|0,(c|0)!=3776;);break r}if(i>>>0<=15)break i}i=i-16|0,j(t,0,64),f=n+1344|0}if(n=i<<4&3968,n)for(n=n+f|0;v0(f,8,G,t),n0(X,t,
4),f=f+128|0,(n|0)!=(f|0););break e}o=o-16|0;i:{if(n=i>>>0>=16,n){if(n)break i;l()}l()}l()}o=r+176|0;return}o=o-16|0,l()}function v0(n,f,i,a){var e=0,r=0,t=0,c=0,
u=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0,y=0,E=0,M=0,m=0,U=0,s=0,F=0,I=0,D=0,C=0,Z=0,P=0,J=0,z=0,L=0,d=0,K=0,X=0,R=0,O=0,S=0,x=0,N=0,a0=0,b0=0,t0=0,k0=0,u0=0,w0=0,l0=0,F0=0,
I0=0,D0=0,C0=0,Z0=0,P0=0;if(e=o-48|0,o=e,f=f>>>2|0,f)for(L=f>>>0>=4?4:f,d=i<<2;;){for(A[e+32>>2]=2384,c=A[e+32>>2],f=((z<<6)+n|0)+d|0,u=A[f>>2],y=A[f+16>>2],G=A[f+
32>>2],r=A[f+48>>2],Q=0,i=0,w=0,h=0,B=0;g=Q<<3,f=24-g|0,i=(u>>>f&255)<<g|i,w=(y>>>f&255)<<g|w,h=(G>>>f&255)<<g|h,B=(r>>>f&255)<<g|B,f=Q+1|0,Q=f,(f|0)!=4;);for(E=
b[c+177|0],M=b[c+178|0],m=b[c+179|0],U=b[c+180|0],s=b[c+181|0],F=b[c+182|0],I=b[c+183|0],D=b[c+184|0],C=b[c+185|0],Z=b[c+186|0],P=b[c+187|0],J=b[c+188|0],g=b[c+
189|0],Q=b[c+190|0],u=b[c+191|0],G=b[c+176|0],k[e+32|0]=G&i,k[e+33|0]=E&i>>>8,k[e+34|0]=M&i>>>16,k[e+35|0]=m&i>>>24,k[e+36|0]=w&U,k[e+37|0]=s&w>>>8,k[e+38|0]=F&
w>>>16,k[e+39|0]=I&w>>>24,k[e+40|0]=h&D,k[e+41|0]=C&h>>>8,k[e+42|0]=Z&h>>>16,k[e+43|0]=P&h>>>24,k[e+44|0]=B&J,k[e+45|0]=g&B>>>8,k[e+46|0]=Q&B>>>16,k[e+47|0]=u&B>>>
24,y=e+32|0,v=0,f=o-16|0,A[f+8>>2]=0,A[f+12>>2]=0,A[f>>2]=0,A[f+4>>2]=0;r=b[v+y|0],r>>>0<16&&(k[f+v|0]=b[r+c|0]),v=v+1|0,(v|0)!=16;);for(v=A[f+12>>2],r=A[f+8>>2],
k[e+8|0]=r,k[e+9|0]=r>>>8,k[e+10|0]=r>>>16,k[e+11|0]=r>>>24,k[e+12|0]=v,k[e+13|0]=v>>>8,k[e+14|0]=v>>>16,k[e+15|0]=v>>>24,r=A[f+4>>2],f=A[f>>2],k[e|0]=f,k[e+1|0]=
f>>>8,k[e+2|0]=f>>>16,k[e+3|0]=f>>>24,k[e+4|0]=r,k[e+5|0]=r>>>8,k[e+6|0]=r>>>16,k[e+7|0]=r>>>24,k[e+32|0]=G&i>>>4,k[e+33|0]=E&i>>>12,k[e+34|0]=M&i>>>20,k[e+35|0]=
m&i>>>28,k[e+36|0]=U&w>>>4,k[e+37|0]=s&w>>>12,k[e+38|0]=F&w>>>20,k[e+39|0]=I&w>>>28,k[e+40|0]=D&h>>>4,k[e+41|0]=C&h>>>12,k[e+42|0]=Z&h>>>20,k[e+43|0]=P&h>>>28,k[e+
44|0]=J&B>>>4,k[e+45|0]=g&B>>>12,k[e+46|0]=Q&B>>>20,k[e+47|0]=u&B>>>28,i=e+16|0,G=c+16|0,f=0,u=o-16|0,r=u,A[r+8>>2]=0,A[r+12>>2]=0,A[r>>2]=0,A[r+4>>2]=0;r=b[f+y|
0],r>>>0<16&&(k[f+u|0]=b[r+G|0]),f=f+1|0,(f|0)!=16;);if(r=A[u+12>>2],f=A[u+8>>2],k[i+8|0]=f,k[i+9|0]=f>>>8,k[i+10|0]=f>>>16,k[i+11|0]=f>>>24,k[i+12|0]=r,k[i+13|
0]=r>>>8,k[i+14|0]=r>>>16,k[i+15|0]=r>>>24,r=A[u+4>>2],f=A[u>>2],k[i|0]=f,k[i+1|0]=f>>>8,k[i+2|0]=f>>>16,k[i+3|0]=f>>>24,k[i+4|0]=r,k[i+5|0]=r>>>8,k[i+6|0]=r>>>
16,k[i+7|0]=r>>>24,K=b[e+1|0],X=b[e+17|0],R=b[e+2|0],O=b[e+18|0],S=b[e+3|0],x=b[e+19|0],N=b[e+4|0],a0=b[e+20|0],b0=b[e+5|0],t0=b[e+21|0],k0=b[e+6|0],u0=b[e+22|0],
w0=b[e+7|0],l0=b[e+23|0],F0=b[e+8|0],I0=b[e+24|0],D0=b[e+9|0],C0=b[e+25|0],Z0=b[e+10|0],P0=b[e+26|0],c=b[e+11|0],w=b[e+27|0],h=b[e+12|0],B=b[e+28|0],v=b[e+13|0],
E=b[e+29|0],M=b[e+14|0],m=b[e+30|0],U=b[e+15|0],s=b[e+31|0],t=(z<<4)+a|0,F=b[t+1|0],I=b[t+2|0],D=b[t+3|0],C=b[t+4|0],Z=b[t+5|0],P=b[t+6|0],J=b[t+7|0],g=b[t+8|0],
Q=b[t+9|0],u=b[t+10|0],y=b[t+11|0],G=b[t+12|0],r=b[t+13|0],i=b[t+14|0],f=b[t+15|0],k[t|0]=b[t|0]^(b[e|0]^b[e+16|0]),k[t+1|0]=K^X^F,k[t+2|0]=R^O^I,k[t+3|0]=S^x^D,
k[t+4|0]=N^a0^C,k[t+5|0]=b0^t0^Z,k[t+6|0]=k0^u0^P,k[t+7|0]=w0^l0^J,k[t+8|0]=F0^I0^g,k[t+9|0]=D0^C0^Q,k[t+10|0]=Z0^P0^u,k[t+11|0]=c^w^y,k[t+12|0]=h^B^G,k[t+13|0]=
v^E^r,k[t+14|0]=M^m^i,k[t+15|0]=U^s^f,f=z+1|0,z=f,(f|0)==(L|0))break}o=e+48|0}function n0(n,f,i){var a=0,e=0,r=0,t=0,c=0,u=0,w=0,h=0,B=0,v=0,g=0,G=0,Q=0,y=0,E=0,
M=0,m=0,U=0,s=0,F=0,I=0,D=0,C=0,Z=0,P=0,J=0,z=0,L=0;for(e=o-32|0,A[e>>2]=2384,s=i<<1,C=i-1|0;;){for(Z=(Y(s,U)<<4)+n|0,w=0;r=((w&C)<<4)+f|0,h=b[r|0],c=b[r+1|0],t=
b[r+2|0],u=b[r+3|0],v=b[r+4|0],B=b[r+5|0],g=b[r+6|0],G=b[r+7|0],Q=b[r+8|0],y=b[r+9|0],E=b[r+10|0],M=b[r+11|0],m=b[r+12|0],F=b[r+13|0],I=b[r+14|0],D=b[r+15|0],a=
(w<<4)+Z|0,P=A[a>>2],J=A[a+4>>2],z=A[a+8>>2],L=A[a+12>>2],A[e>>2]=0,A[e+4>>2]=0,A[e+8>>2]=0,A[e+12>>2]=0,A[e+16>>2]=0,A[e+20>>2]=0,A[e+24>>2]=0,A[e+28>>2]=0,a=b[h+
1873|0],k[e|0]=b[h+1617|0],k[e+16|0]=a,a=b[B+1873|0],k[e+1|0]=b[B+1617|0],k[e+17|0]=a,a=b[E+1873|0],k[e+2|0]=b[E+1617|0],k[e+18|0]=a,a=b[D+1873|0],k[e+3|0]=b[D+
1617|0],k[e+19|0]=a,a=b[v+1873|0],k[e+4|0]=b[v+1617|0],k[e+20|0]=a,a=b[y+1873|0],k[e+5|0]=b[y+1617|0],k[e+21|0]=a,a=b[I+1873|0],k[e+6|0]=b[I+1617|0],k[e+22|0]=a,
a=b[u+1873|0],k[e+7|0]=b[u+1617|0],k[e+23|0]=a,a=b[Q+1873|0],k[e+8|0]=b[Q+1617|0],k[e+24|0]=a,a=b[F+1873|0],k[e+9|0]=b[F+1617|0],k[e+25|0]=a,a=b[t+1873|0],k[e+10|
0]=b[t+1617|0],k[e+26|0]=a,a=b[G+1873|0],k[e+11|0]=b[G+1617|0],k[e+27|0]=a,a=b[m+1873|0],k[e+12|0]=b[m+1617|0],k[e+28|0]=a,a=b[c+1873|0],k[e+13|0]=b[c+1617|0],k[e+
29|0]=a,a=b[g+1873|0],k[e+14|0]=b[g+1617|0],k[e+30|0]=a,a=b[M+1873|0],k[e+15|0]=b[M+1617|0],k[e+31|0]=a,a=A[e+4>>2],h=A[e+8>>2],c=A[e+12>>2],v=A[e+20>>2],B=A[e+
24>>2],g=A[e+28>>2],t=A[e>>2],u=A[e+16>>2]^((t&255)<<24|(t&-256)>>>8),A[r>>2]=((u&255)<<24|(u&-256)>>>8)^((t&16777215)<<8|(t&-16777216)>>>24)^P^u,t=v^((a&255)<<
24|(a&-256)>>>8),A[r+4>>2]=((t&255)<<24|(t&-256)>>>8)^((a&16777215)<<8|(a&-16777216)>>>24)^J^t,a=B^((h&255)<<24|(h&-256)>>>8),A[r+8>>2]=((a&255)<<24|(a&-256)>>>
8)^((h&16777215)<<8|(h&-16777216)>>>24)^z^a,a=r,r=g^((c&255)<<24|(c&-256)>>>8),A[a+12>>2]=((r&255)<<24|(r&-256)>>>8)^((c&16777215)<<8|(c&-16777216)>>>24)^L^r,w=
w+1|0,(s|0)!=(w|0););if(t=A[f+8>>2],B=A[f+12>>2],r=A[f+16>>2],w=A[f+20>>2],u=A[f+24>>2],g=A[f+28>>2],a=A[f+4>>2],A[f>>2]=A[f>>2],A[f+4>>2]=r,h=a,A[f+8>>2]=a,c=w,
A[f+12>>2]=c,A[f+16>>2]=t,A[f+20>>2]=u,A[f+24>>2]=B,(i|0)==4&&(t=A[f+32>>2],r=A[f+36>>2],G=A[f+40>>2],Q=A[f+44>>2],u=A[f+48>>2],w=A[f+52>>2],y=A[f+56>>2],E=A[f+
60>>2],v=A[f>>2],a=A[f+4>>2],M=A[f+20>>2],m=A[f+16>>2],A[f+48>>2]=m,A[f+52>>2]=G,A[f+56>>2]=M,A[f+60>>2]=y,A[f>>2]=B,A[f+4>>2]=Q,A[f+8>>2]=g,A[f+12>>2]=E,A[f+16>>
2]=t,A[f+20>>2]=v,A[f+24>>2]=u,A[f+28>>2]=a,A[f+32>>2]=r,A[f+36>>2]=h,A[f+40>>2]=w,A[f+44>>2]=c),U=U+1|0,(U|0)==5)break}}r0=b,J0(p);function R0(){return W.byteLength>>
16}function p0(n){n=n|0;var f=R0()|0,i=f+n|0;if(f<i&&i<65536){var a=new ArrayBuffer(i<<16),e=new Int8Array(a);e.set(k),k=new Int8Array(a),f0=new Int16Array(a),A=
new Int32Array(a),b=new Uint8Array(a),V=new Uint16Array(a),T=new Uint32Array(a),h0=new Float32Array(a),z0=new Float64Array(a),W=a,r0=b}return f}return{memory:Object.
create(Object.prototype,{grow:{value:p0},buffer:{get:function(){return W}}}),check:j0,finish:d0,plan:W0,start:K0,update:X0,window:H0}}return Y0({})}
