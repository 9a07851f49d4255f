export default function(){for(var r0,A0=new Uint8Array(123),b0=25;b0>=0;--b0)A0[48+b0]=52+b0,A0[65+b0]=b0,A0[97+b0]=26+b0;A0[43]=62,A0[47]=63;function F0(O,p,G){
for(var q,A,Q=0,x=p,T=G.length,m0=p+(T*3>>2)-(G[T-2]=="=")-(G[T-1]=="=");Q<T;Q+=4)q=A0[G.charCodeAt(Q+1)],A=A0[G.charCodeAt(Q+2)],O[x++]=A0[G.charCodeAt(Q)]<<2|
q>>4,x<m0&&(O[x++]=q<<4|A>>2),x<m0&&(O[x++]=A<<6|A0[G.charCodeAt(Q+3)]);return O}function o2(O){F0(r0,1024,"FnNsaWNlIGluZGV4IHN0YXJ0cyBhdCDADSBidXQgZW5kcyBhdCDA\
ACBpbmRleCBvdXQgb2YgYm91bmRzOiB0aGUgbGVuIGlzIMASIGJ1dCB0aGUgaW5kZXggaXMgwAAScmFuZ2Ugc3RhcnQgaW5kZXggwCIgb3V0IG9mIHJhbmdlIGZvciBzbGljZSBvZiBsZW5ndGggwAAQcmFuZ2Ug\
ZW5kIGluZGV4IMAiIG91dCBvZiByYW5nZSBmb3Igc2xpY2Ugb2YgbGVuZ3RoIMAAY29yZS9zcmMveG1zcy92ZXJpZnkucnMAY29yZS9zcmMvbG1zL3ZlcmlmeS5ycwBjb3JlL3NyYy9zcGhpbmNzL3ZlcmlmeS5y\
cwBjb3JlL3NyYy92ZXJpZnkucnMAL3J1c3RjL2FjNjhmYWEyMGM1OGNiY2NkMDFlZTcyMDhiZjNiNmU5M2E3ZDdmOTYvbGlicmFyeS9jb3JlL3NyYy9zbGljZS9pbmRleC5ycwBjb3JlL3NyYy9zcGhpbmNzL2Rp\
Z2VzdC5ycwBjb3JlL3NyYy9zcGhpbmNzL2ZvcnMucnMAY29yZS9zcmMvb3RzL2NoYWlucy5ycwBjb3JlL3NyYy94bXNzL3BhcmFtcy5ycwBjb3JlL3NyYy9zcGhpbmNzL3BhcmFtcy5ycwBjb3JlL3NyYy9sYW5l\
cy5ycwBjb3JlL3NyYy9oYXNoL2Z1bmN0aW9uLnJzAGNvcmUvc3JjL2hhc2gva2VjY2FrLnJzAGNvcmUvc3JjL3RyZWUvcGF0aC5ycwBjb3JlL3NyYy94bXNzL2hhc2hpbmcucnMAY29yZS9zcmMvbG1zL2hhc2hp\
bmcucnMAY29yZS9zcmMvc3BoaW5jcy9oYXNoaW5nLnJzAGNvcmUvc3JjL290cy9lbmNvZGluZy5ycwBjb3JlL3NyYy9oYXNoL3dvcmQucnMAY29yZS9zcmMvaGFzaC9tb2QucnMAY29yZS9zcmMvdHJlZS9tb2Qu\
cnMAY29yZS9zcmMvaGFzaC9zaGEyL21vZC5ycwBjb3JlL3NyYy9zcGhpbmNzL3dvdHNfYy5ycwB2ZXJpZmllci9zcmMvbGliLnJzAAAvBwAAEwAAADUAAAAxAAAALwcAABMAAABaAAAAHAAAAC8HAAATAAAAWgAA\
AEAAAAAvBwAAEwAAAEMAAAAyAAAALwcAABMAAABDAAAASwAAAC8HAAATAAAAaAAAABkAAABjYWxsZWQgYE9wdGlvbjo6dW53cmFwKClgIG9uIGEgYE5vbmVgIHZhbHVlYXR0ZW1wdCB0byBkaXZpZGUgYnkgemVy\
b2F0dGVtcHQgdG8gY2FsY3VsYXRlIHRoZSByZW1haW5kZXIgd2l0aCBhIGRpdmlzb3Igb2YgemVybwAAACwFAABPAAAA/AMAADMAAAAsBQAATwAAAAcEAAA3AAAAgYEAAOcEAAAWAAAAdwAAADQAAADnBAAAFgAA\
AA8AAAASAAAA5wQAABYAAAAPAAAAGAAAAOcEAAAWAAAANQAAABIAAADnBAAAFgAAADUAAAAXAAAA5wQAABYAAAAkAAAAKwAAAOcEAAAWAAAAQgAAADcAAADnBAAAFgAAAEIAAABNAAAA5wQAABYAAABCAAAAUgAA\
AOcEAAAWAAAAKgAAADQAAADnBAAAFgAAACsAAAAlAAAA5wQAABYAAAA7AAAALAAAAOcEAAAWAAAAOwAAAD8AAADnBAAAFgAAADwAAAAZAAAA5wQAABYAAAA8AAAAHgAAAAAAAACwFgAAEAAAAAIAAAADAAAABAAA\
AAUAAAAGAAAABwAAAOcEAAAWAAAAiAAAAE4AAADnBAAAFgAAAIgAAABeAAAA5wQAABYAAACLAAAAKwAAALAFAAAWAAAAVwAAABs="),F0(r0,2480,"sAUAABYAAABgAAAAMgAAALAFAAAWAAAAYAAAAEEAAACwB\
QAAFgAAAG8AAAAuAAAAsAUAABYAAABvAAAAPQAAALAFAAAWAAAAOAAAAB0AAACwBQAAFgAAAEUAAAAdAAAAsAUAABYAAABHAAAAGQAAAKEGAAAYAAAAJQAAAB4AAAChBgAAGAAAACUAAAA6AAAAoQYAABgAAAAlA\
AAALQAAAKEGAAAYAAAAFgAAACIAAADYngXBXZ27ywfVfDYqKZpiF91wMFoBWZE5WQ732OwvFTELwP9nJjNnERVYaIdKtI6nj/lkDS4M26RP+r4dSLVHok1UGcg3PYzW1NyJZpnhc4Kc/zKut/odz58vWBTVnWeoT\
dR7aSttD0KJxARzb+N3yDYdaqiFnT+hktaRreYSESz3K/yUITEiwmRMyKNfVZ9RsVNva7iTI73qQFkZdziW4/+OqOI+KJaSOYZTJR5evqq4hSz8mQEroizFgdwttw4IybzzZ+YJajunyoSFrme7K/iU/nLzbjzxN\
h1fOvVPpdGC5q1/Ug5RH2w+K4xoBZtrvUH7q9mDH3khfhMZzeBbZ+YJaoWuZ7ty8248OvVPpX9SDlGMaAWbq9mDHxnN4FvYngXBB9V8NhfdcDA5WQ73MQvA/xEVWGinj/lkpE/6vvoGAAAZAAAAPgAAACgAAAD6B\
gAAGQAAAGIAAAAJAAAA+gYAABkAAABiAAAAJQAAACKuKNeYL4pCzWXvI5FEN3EvO03sz/vAtbzbiYGl27XpOLVI81vCVjkZ0AW28RHxWZtPGa+kgj+SGIFt2tVeHKtCAgOjmKoH2L5vcEUBW4MSjLLkTr6FMSTit\
P/Vw30MVW+Je/J0Xb5ysZYWO/6x3oA1Esclpwbcm5Qmac908ZvB0krxnsFpm+TjJU84hke+77XVjIvGncEPZZysd8yhDCR1AitZbyzpLYPkpm6qhHRK1PtBvdypsFy1UxGD2oj5dqvfZu5SUT6YEDK0LW3GMag/I\
fuYyCcDsOQO777Hf1m/wo+oPfML4MYlpwqTR5Gn1W+CA+BRY8oGcG4OCmcpKRT8L9JGhQq3JybJJlw4IRsu7SrEWvxtLE3fs5WdEw04U95jr4tUcwplqLJ3PLsKanbmru1HLsnCgTs1ghSFLHKSZAPxTKHov6IBM\
EK8S2YaqJGX+NBwi0vCML5UBqNRbMcYUu/WGeiS0RCpZVUkBpnWKiBxV4U1DvS40bsycKBqEMjQ0rgWwaQZU6tBUQhsNx6Z647fTHdIJ6hIm+G1vLA0Y1rJxbMMHDnLikHjSqrYTnPjY3dPypxbo7iy1vNvLmj8s\
u9d7oKPdGAvF0NvY6V4cqvwoRR4yITsOWQaCALHjCgeYyP6/76Q6b2C3utsUKQVecay96P5vitTcuPyeHHGnGEm6s4+J8oHwsAhx7iG0R7r4M3WfdrqeNFu7n9PffW6bxdyqmfwBqaYyKLFfWMKrg35vgSYPxEbR\
xwTNQtxG4R9BCP1d9sokyTHQHuryjK8vskVCr6ePEwNEJzEZx1DtkI+y77UxUwqfmX8nCl/Wez61jqrb8tfF1hHSowZRGyYL4pCkUQ3cc/7wLWl27XpW8JWOfER8Vmkgj+S1V4cq5iqB9gBW4MSvoUxJMN9DFV0X\
b5y/rHegKcG3Jt08ZvBwWmb5IZHvu/GncEPzKEMJG8s6S2qhHRK3KmwXNqI+XZSUT6YbcYxqMgnA7DHf1m/8wvgxkeRp9VRY8oGZykpFIUKtyc4IRsu/G0sTRMNOFNUcwpluwpqdi7JwoGFLHKSoei/oktmGqhwi\
0vCo1FsxxnoktEkBpnWhTUO9HCgahAWwaQZCGw3Hkx3SCe1vLA0swwcOUqq2E5Pypxb828uaO6Cj3RvY6V4FHjIhAgCx4z6/76Q62xQpPej+b7yeHHG0AYAABQAAAD5AAAAHwAAANAGAAAUAAAAGwEAABoAAAACA\
AAA0AYAABQAAAAmAQAAEwAAANAGAAAUAAAAKgEAAA0AAADQBgAAFAAAACEBAAANAAAA0AYAABQAAABLAQAAIAAAANAGAAAUAAAAcAAAACQAAADQBgAAFAAAAHAAAAA+AAAA0AYAABQAAABgAAAAIwAAANAGAAAUA\
AAAsQAAABQAAADQBgAAFAAAALcAAAAhAAAA0AYAABQAAACRAAAAKQAAANAGAAAUAAAAkQAAAEMAAAAmBgAAFwAAAFIAAAAhAAAAJgYAABcAAABbAAAAJwAAAAAAAAABAAAAAAAAAIKAAAAAAAAAioAAAAAAAIAAg\
ACAAAAAgIuAAAAAAAAAAQAAgAAAAACBgACAAAAAgAmAAAAAAACAigAAAAAAAACIAAAAAAAAAAmAAIAAAAAACgAAgAAAAACLgACAAAAAAIsAAAAAAACAiYAAAAAAAIADgAAAAAAAgAKAAAAAAACAgAAAAAAAAIAKg\
AAAAAAAAAoAAIAAAACAgYAAgAAAAICAgAAAAAAAgAEAAIAAAAAACIAAgAAAAIAMBgAAGQAAAD8AAAAJ"),F0(r0,4896,"5QYAABQAAAAdAAAAMQAAAOUGAAAUAAAANgAAABcAAAAAAAAAAQAAAAIAAAADAAAA5Q\
YAABQAAAAwAAAAMwAAAOUGAAAUAAAAMAAAAE8AAADlBgAAFAAAACUAAAAwAAAA5QYAABQAAAAlAAAAUAAAAD4GAAAVAAAAXAAAACgAAAA+BgAAFQAAABcAAAAhAAAAPgYAABUAAAAgAAAAIQAAAD4GAAAVAAAAHA\
AAACgAAAA+BgAAFQAAABwAAAAyAAAAPgYAABUAAABJAAAAIAAAAD4GAAAVAAAAOwAAADMAAAA+BgAAFQAAAD4AAAAwAAAAxwUAABcAAAA/AAAACQAAAAoBEAEUARQCFAQoAigEKAg8AzwGPAwAASAAA0ABCyABDE\
AAARgCDCACDBgAzwQAABcAAAASAAAAFAAAAM8EAAAXAAAAFQAAABIAAADPBAAAFwAAABUAAAAXAAAAzwQAABcAAAAWAAAAFAAAAM8EAAAXAAAAIwAAACMAAADPBAAAFwAAACcAAAArAAAAzwQAABcAAAAsAAAAMw\
AAAAAAAAAgRAAAEAAAAAgAAAAJAAAACgAAAAsAAAAMAAAADQAAAM8EAAAXAAAANgAAADEAAADPBAAAFwAAADgAAAAdAAAAzwQAABcAAAA4AAAASgAAAM8EAAAXAAAAOQAAACcAAADPBAAAFwAAADoAAAAxAAAAzw\
QAABcAAAA/AAAARgAAAM8EAAAXAAAAPwAAAEsAAABUBgAAGAAAACAAAAAFAAAAVAYAABgAAABMAAAAYAAAAFQGAAAYAAAAVAAAADAAAABUBgAAGAAAAF0AAAAhAAAAVAYAABgAAABdAAAAPwAAAPoFAAARAAAAOw\
AAABgAAAAZBQAAEgAAACMAAAATAAAAGQUAABIAAAAjAAAAMQAAABkFAAASAAAAKAAAABQAAACXBQAAGAAAABYAAAAoAAAAlwUAABgAAAAYAAAARQAAAJcFAAAYAAAAKAAAAF0AAAAAAAAA8C0AABAAAAAOAAAADw\
AAABAAAAARAAAAEgAAAAEAAACXBQAAGAAAACQAAAAsAAAAlwUAABgAAAAdAAAAIgAAAJcFAAAYAAAAHQAAAEEAAACXBQAAGAAAAB8AAAAaAAAAfAUAABoAAABJAAAAGwAAAHwFAAAaAAAASwAAACcAAAB8BQAAGg\
AAAFEAAAAgAAAAfAUAABoAAABRAAAAKgAAAHwFAAAaAAAAVAAAAB0AAAB8BQAAGgAAAFUAAAAlAAAAfAUAABoAAABZAAAAKQAAAHwFAAAaAAAAQQAAADUAAADfBQAAGgAAAHMAAAAWAAAACQcMDgMWBiEJBw4RAx\
YIIQgIDhYEEQkjBgsNCRIHAxUJEwgEBgsPDQwHAxUJHg0EBgsOExMGBBAKIgoE/gQAABoAAABDAAAAIwAAAP4EAAAaAAAAQwAAACwAAAD+BAAAGgAAAEMAAABFAAAA/gQAABoAAABEAAAAIAAAAP4EAAAaAAAARg\
AAABsAAAD+BAAAGgAAAB0AAAAqAAAA/gQAABoAAAAfAAAAIQAAAP4EAAAaAAAAZwAAAEYAAAD+BAAAGgAAAGcAAABLAAAA/gQAABoAAAAzAAAAPAAAAP4EAAAaAAAANAAAACgAAAD+BAAAGgAAADUAAAA1AAAAFA\
cAABoAAAAbAAAANAAAABQHAAAaAAAAHQAAAB0AAAAUBwAAGgAAACAAAAAfAAAAFAcAABoAAAAOAAAAOAAAAIUGAAAbAAAAVgAAAFEAAACFBgAAGwAAAEoAAAAfAAAAhQYAABsAAABpAAAAMwAAAIUGAAAbAAAAaQ\
AAADAAAABkZXN0IGlzIG91dCBvZiBib3VuZHNtaWQgPiBsZW4AALoGAAAVAAAAXQAAAAkAAACAgAAAgIAAAICAAACAgAAAgoIAAIKCAACCggAAgoIAAG0GAAAXAAAAPAAAADMAAACDgwAAg4MAAIODAACDgwAAAQ\
AAAAEAAAABAAAAAQAAAAIAAAACAAAAAgAAAAIAAACFBgAAGwAAALEAAAAj")}function N(O,p,G){if(O=O>>>0,G=G>>>0,O+G>r0.length)throw"trap: invalid memory.fill";r0.fill(p,O,O+G)}
function W(O,p,G){r0.copyWithin(O,p,p+G)}function o(){throw new Error("abort")}function u2(O){var p=new ArrayBuffer(458752),G=new Int8Array(p),q=new Int16Array(
p),A=new Int32Array(p),Q=new Uint8Array(p),x=new Uint16Array(p),T=new Uint32Array(p),m0=new Float32Array(p),l2=new Float64Array(p),U=Math.imul,j2=Math.fround,P2=Math.
abs,U0=Math.clz32,R2=Math.min,S2=Math.max,p2=Math.floor,K2=Math.ceil,V2=Math.trunc,X2=Math.sqrt,t=409792;function B2(i,k){i=i|0,k=k|0;var a=0,r=0,e=0,f=0,b=0,n=0,
c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,y=0,s=0,Y=0,C=0,E=0,M=0,m=0,I=0,F=0,Z=0,D=0,L=0,H=0,z=0,J=0,d=0,j=0,P=0,R=0,S=0;a=t-30192|0,t=a;A:{i:{e:{f:{r:{k:{h:{B:{g:{u:{G:{
C:{w:{if(i>>>0<4097){if(k>>>0<131073){f=2;v:{Q:{s:{E:{M:{a:{b:{n:switch(n=Q[6432],n|0){case 0:case 1:break n;case 2:case 3:break b;case 4:break w;default:break u}
if(R0(a,n,i),!A[a>>2])break v;if(l=A[a+20>>2],!l)break Q;for(r=A[a+4>>2],f=A[a+8>>2],w=A[a+12>>2],e=A[a+16>>2],n=A[a+24>>2],N(a+256|0,0,17136),A[a+17392>>2]=r,A[a+
17396>>2]=f,A[a+17400>>2]=w,A[a+17404>>2]=e,A[a+17408>>2]=l,A[a+17412>>2]=n,A[a+17416>>2]=w,A[a+17420>>2]=16,r=(w<<1)+3|0,A[a+17424>>2]=r,N(a,0,256),A[a+23612>>
2]=0,A[a+23616>>2]=0,A[a+23604>>2]=0,A[a+23608>>2]=0,A[a+23600>>2]=1,W(a+24112|0,6784,64),g=(e>>>0)/(l>>>0)|0,v=U(w,g+r|0),y=U(r,w),I=U(w,g),n=g&63,Y=-1<<g^-1,h=
(l|0)==1?4:(e>>>3|0)+((e&7)!=0)|0,B=k-h|0,m=w+72324|0,s=w+4|0,M=i-s|0,C=h+76416|0,f=0;;){if(k>>>0<h>>>0&&o(),b=0,r=0,e=0,h)for(;e=e<<8|r>>>24,r=Q[b+76416|0]|r<<
8,b=b+1|0,(h|0)!=(b|0););if(b=w+U(f,v)|0,b>>>0>B>>>0)break s;if(c=B-b|0,c>>>0<v>>>0)break E;if(v>>>0<y>>>0)break M;if(i>>>0<s>>>0)break a;if(A[a+23600>>2]=m,A[a+
23604>>2]=M,c=e,F=r,E=U(f,g)&63,r=E&31,(E&63)>>>0>=32?(e=0,E=c>>>r|0):(e=c>>>r|0,E=((1<<r)-1&c)<<32-r|F>>>r),r=e,F=E,c=n&31,(n&63)>>>0>=32?(e=0,r=r>>>c|0):(e=r>>>
c|0,r=((1<<c)-1&r)<<32-c|F>>>c),A[a+23608>>2]=r,A[a+23612>>2]=e,A[a+23616>>2]=f,e=b+C|0,A[a+17904>>2]=e,A[a+17908>>2]=y,A[a+17912>>2]=e+y,A[a+17916>>2]=I,A[a+17920>>
2]=Y&E,A[a+17924>>2]=0,Z0(a,5308,a+23600|0,a+17904|0,a+24112|0),f=f+1|0,(l|0)==(f|0))break}break C}for(S0(a,n,i,k),l=A[a>>2],f=A[a+4>>2],n=A[a+8>>2],c=A[a+12>>2],
i=A[a+16>>2],A[a+29820>>2]=0,A[a+29824>>2]=0,A[a+29812>>2]=0,A[a+29816>>2]=0,A[a+29808>>2]=1,A[a+17632>>2]=1,A[a+17636>>2]=0,A[a+17640>>2]=1,A[a+17644>>2]=0,A[a+
17648>>2]=0,A[a+17652>>2]=0,N(a+23600|0,0,64),N(a+17904|0,0,312),Y=a+5784|0,m=a+32|0,M=a+17960|0,w=n,b=f;;){b:{if(w>>>0>3){for(k=0,r=0,e=0;e=e<<8|r>>>24,r=Q[k+b|
0]|r<<8,k=k+1|0,(k|0)!=4;);break b}break h}v=r;b:{if(w>>>0>=4){if(k=w-4|0,k>>>0<=3)break k;for(g=b+4|0,k=0,r=0,e=0;e=e<<8|r>>>24,r=Q[k+g|0]|r<<8,k=k+1|0,(k|0)!=
4;);break b}t=t-16|0;n:{if(i=w>>>0>=4,i){if(i)break n;o()}o()}o()}g=r;b:{n:{if(n>>>0>7){if(k=n-8|0,k>>>0<=15)break n;k=f+8|0;break b}t=t-16|0;c:{if(i=n>>>0>=8,i){
if(i)break c;o()}o()}o()}t=t-16|0,k>>>0<16&&o(),o()}u=k;b:{if(n>>>0>3){for(k=0,r=0,e=0;e=e<<8|r>>>24,r=Q[k+f|0]|r<<8,k=k+1|0,(k|0)!=4;);break b}break r}h=r;b:{if(n>>>
0>=4){if(k=n-4|0,k>>>0<=3)break k;for(B=f+4|0,k=0,r=0,e=0;e=e<<8|r>>>24,r=Q[k+B|0]|r<<8,k=k+1|0,(k|0)!=4;);break b}break f}if(e=(r<<1)+14&8,y=e^40,y>>>0>i>>>0){
t=t-16|0;b:{if(i=i>>>0>=y>>>0,i){if(i)break b;o()}o()}o()}I0(a,r);b:{n:{c:{o:{y:{m:{I:{F:{D:{U:{if(k=i-y|0,E=U(A[a>>2],A[a+8>>2]),k>>>0>=E>>>0){if(k=k-E|0,k>>>0<=
3)break U;if(I=U(U((h>>>0)%5|0,5)+5|0,32-e|0),k=k-4|0,I>>>0>k>>>0)break D;Z:{if(i>>>0>3){for(k=0,r=0,e=0;e=e<<8|r>>>24,r=Q[k+c|0]|r<<8,k=k+1|0,(k|0)!=4;);break Z}
t=t-16|0,i>>>0<4&&o(),o()}if(A[a+29808>>2]=u,A[a+29812>>2]=16,n>>>0<=23)break F;if(B=32-((g<<1)+14&8)|0,k=n-24|0,B>>>0>k>>>0)break I;h=r,W(a+23600|0,6784,64),l=
l-1|0;Z:{if(!l){k=f,e=c;break Z}t:{if(n>>>0>3){for(k=0,r=0,e=0;e=e<<8|r>>>24,r=Q[k+f|0]|r<<8,k=k+1|0,(k|0)!=4;);break t}break r}w=r;t:{if(u=n,n>>>0>=4){if(k=n-4|
0,k>>>0<=3)break k;for(n=f+4|0,k=0,r=0,e=0;e=e<<8|r>>>24,r=Q[k+n|0]|r<<8,k=k+1|0,(k|0)!=4;);break t}t=t-16|0;l:{if(i=u>>>0>=4,i){if(i)break l;o()}o()}o()}if(I0(
a,r),e=(U(U((w>>>0)%5|0,5)+6|0,32-((r<<1)+14&8)|0)+U(A[a>>2],A[a+8>>2])|0)+12|0,e>>>0>i>>>0)break m;k=e+c|0;t:{if(w=i-e|0,w>>>0>3){for(b=0,r=0,e=0;e=e<<8|r>>>24,
r=Q[k+b|0]|r<<8,b=b+1|0,(b|0)!=4;);break t}break h}t:{if(n=w,n>>>0>=4){if(e=n-4|0,e>>>0<=3)break e;for(s=k+4|0,b=0,r=0,e=0;e=e<<8|r>>>24,r=Q[b+s|0]|r<<8,b=b+1|0,
(b|0)!=4;);break t}break f}if(s=(r<<1)+14&8^56,s>>>0>n>>>0)break y;t:{if(n>>>0>3){for(b=0,r=0,e=0;e=e<<8|r>>>24,r=Q[k+b|0]|r<<8,b=b+1|0,(b|0)!=4;);break t}break r}
t:{if(n>>>0>=4){if(e=n-4|0,e>>>0<=3)break e;for(C=k+4|0,b=0,r=0,e=0;e=e<<8|r>>>24,r=Q[b+C|0]|r<<8,b=b+1|0,(b|0)!=4;);break t}break f}if(e=(r<<1)+14&8^56,e>>>0>n>>>
0)break o;t:{l:{if(u>>>0>7){if(r=u-8|0,r>>>0<=15)break l;b=f+8|0;break t}t=t-16|0;L:{if(i=u>>>0>=8,i){if(i)break L;o()}o()}o()}t=t-16|0,r>>>0<16&&o(),o()}if(i=i-
8|0,i>>>0<B>>>0)break c;i=a+17904|0,A[i>>2]=g>>>0>8?12:1,A[i+4>>2]=32-((g<<1)+14&8),A[i+8>>2]=0,A[i+12>>2]=0;t:{l:{if(r=A[i+8>>2],r>>>0<257){if(u=256-r|0,u>>>0<
16)break l;W((i+r|0)+56|0,b,16),A[i+8>>2]=r+16;break t}break i}t=t-16|0,u>>>0<16&&o(),o()}t:{l:{if(r=A[i+8>>2],r>>>0<257){if(b=256-r|0,b>>>0<4)break l;b=(i+r|0)+
56|0,u=Q[c|0]|Q[c+1|0]<<8|(Q[c+2|0]<<16|Q[c+3|0]<<24),G[b|0]=u,G[b+1|0]=u>>>8,G[b+2|0]=u>>>16,G[b+3|0]=u>>>24,A[i+8>>2]=r+4;break t}break i}t=t-16|0,b>>>0<4&&o(),
o()}t:{l:{if(r=A[i+8>>2],r>>>0<257){if(b=256-r|0,b>>>0<2)break l;b=(i+r|0)+56|0,u=Q[2116]|Q[2117]<<8,G[b|0]=u,G[b+1|0]=u>>>8,A[i+8>>2]=r+2;break t}break i}t=t-16|
0,b>>>0<2&&o(),o()}b=c+8|0;t:{l:{if(r=A[i+8>>2],r>>>0<257){if(u=256-r|0,u>>>0<B>>>0)break l;B&&W((i+r|0)+56|0,b,B),A[i+8>>2]=r+B;break t}break i}t=t-16|0,u>>>0<
B>>>0&&o(),o()}t:{l:{if(r=A[i+8>>2],r>>>0<257){if(b=256-r|0,b>>>0<e>>>0)break l;e&&W((i+r|0)+56|0,k,e),A[i+8>>2]=r+e;break t}break i}t=t-16|0,e>>>0>b>>>0&&o(),o()}
if(i=A[a+17904>>2],N(m,0,5664),i0(a,i),b=a+24112|0,W(b,a,5696),A[a+24116>>2]=1,e=A[a+17912>>2],e>>>0>=257)break n;i=n-s|0,e0(b,M,e),u=a+23600|0,e=t-512|0,t=e,N(
e,0,512),r=B+7>>>2&65534,r>>>0>=33&&(t=t-16|0,r>>>0>32&&o(),o()),V(b,e,r),f0(e,r,0,u,B),t=e+512|0,b=k,e=s+b|0}r=f+24|0,f=c+y|0,A[a+17632>>2]=f,A[a+17636>>2]=E,A[a+
17640>>2]=(f+E|0)+4,A[a+17644>>2]=I,A[a+17648>>2]=h,f=0,A[a+17652>>2]=0,I0(Y,g),N(a,0,5776),A[a+5776>>2]=v,A[a+5780>>2]=g,Z0(a,2360,a+29808|0,a+17632|0,a+23600|
0),u=0;break b}o()}t=t-16|0;U:{if(i=k>>>0>=4,i){if(i)break U;o()}o()}o()}t=t-16|0,k>>>0<I>>>0&&o(),o()}t=t-16|0;F:{if(i=n>>>0>=24,i){if(i)break F;o()}o()}o()}t=
t-16|0,k>>>0<B>>>0&&o(),o()}t=t-16|0;m:{if(i=i>>>0>=e>>>0,i){if(i)break m;o()}o()}o()}t=t-16|0;y:{if(i=n>>>0>=s>>>0,i){if(i)break y;o()}o()}o()}t=t-16|0,e>>>0>n>>>
0&&o(),o()}t=t-16|0,i>>>0<B>>>0&&o(),o()}t=t-16|0,e>>>0>256&&o(),o()}for(;u=Q[r+f|0]^Q[(a+23600|0)+f|0]|u,f=f+1|0,(B|0)!=(f|0););if(!(!(u&255)&&(c=e,f=k,l)))break}
f=!(u&255);break u}t=t-16|0;a:{if(i=i>>>0>=s>>>0,i){if(i)break a;o()}o()}o()}o()}t=t-16|0,c>>>0<v>>>0&&o(),o()}t=t-16|0;s:{if(i=b>>>0<=B>>>0,i){if(i)break s;o()}
o()}o()}o()}o()}t=t-16|0,k>>>0>131072&&o(),o()}t=t-16|0,i>>>0>4096&&o(),o()}b=Q[6433];w:{if(b>>>0>=3){G[a+42|0]=2;break w}if(f=Q[6434],f>>>0>=3){G[a+42|0]=2;break w}
if(c=Q[6437],n=Q[6436],l=(c+(n>>>2|0)|0)-4|0,!(!(l>>>0>5|n&7)&c>>>0<2)){G[a+42|0]=2;break w}c=Q[6435],w=(l<<2)+5892|0,g=Q[w|0],v=Q[w+1|0],h=Q[w+2|0],w=Q[w+3|0],
G[a+17564|0]=b,G[a+17565|0]=f,G[a+17566|0]=(c|0)!=0,A[a+17524>>2]=n,A[a+17528>>2]=16,A[a+17532>>2]=n<<1|3,A[a+17536>>2]=g,A[a+17540>>2]=v,A[a+17544>>2]=h,A[a+17548>>
2]=w,A[a+17552>>2]=0,A[a+17556>>2]=0,A[a+17560>>2]=0;v:switch(b|0){case 0:if(!(!c&(f|0)!=2)){G[a+42|0]=2;break w}W(a,a+17524|0,44);break w;case 1:W(a,a+17524|0,
44);break w;default:break v}if(!(!(f|c)|(f|0)==1)){G[a+42|0]=2;break w}p0(a,a+17524|0,U(l,6)+5916|0)}if(f=2,n=Q[a+42|0],(n|0)==2)break u;v=A[a>>2],c=A[a+4>>2],F=
A[a+8>>2],E=A[a+12>>2],I=A[a+16>>2],Z=A[a+20>>2],L=A[a+24>>2],f=A[a+32>>2],A[a+17448>>2]=A[a+28>>2],A[a+17452>>2]=f,A[a+17456>>2]=A[a+36>>2],H=Q[a+40|0],w=Q[a+41|
0],b=Q[a+43|0],f=0,N(a+256|0,0,11440),A[a+11696>>2]=v,A[a+11700>>2]=c,A[a+11704>>2]=F,A[a+11708>>2]=E,A[a+11712>>2]=I,A[a+11716>>2]=Z,A[a+11720>>2]=L,c=A[a+17452>>
2],A[a+11724>>2]=A[a+17448>>2],A[a+11728>>2]=c,A[a+11732>>2]=A[a+17456>>2],G[a+11736|0]=H,G[a+11737|0]=w,G[a+11738|0]=n,G[a+11739|0]=b,A[a+11740>>2]=0,N(a,0,256),
N(a+17460|0,0,64),b=A[a+11696>>2],s=A[a+11708>>2],B=A[a+11712>>2],Y=A[a+11716>>2],h=A[a+11720>>2],l=A[a+11724>>2],m=Q[a+11736|0],M=Q[a+11737|0],N(a+17568|0,0,64);
w:{v:{Q:{s:{E:{M:{a:{b:{n:{c:{o:{y:{m:{I:{F:{D:{U:{Z:{t:{l:{L:{Y:{N:{if(k>>>0>=b>>>0){if(g=l+7>>>3|0,n=(m|0)==2,w=n?g:0,!n)break Y;for(;;){if((f|0)==(w|0))break Y;
if((f|0)==65536)break N;if(n=f+1|0,c=0,f>>>0<g>>>0&&(c=l+(n-g<<3)|0,c=-1<<(c>>>0>=8?8:c)^-1),y=Q[f+6784|0],f=n,!!(c&y))break}break L}t=t-16|0,k>>>0<b>>>0&&o(),o()}
t=t-16|0,o()}C=U(s,B-1|0),g=C+7>>>3|0,B=s+7>>>3|0,N(a+29808|0,0,128),y=U(h,Y)+7>>>3|0;Y:{if(M){f=6784,l=65536;break Y}if(N(a+24144|0,0,5664),n=a+24112|0,c=(b|0)==
16,i0(n,c?1:3),f=a+17904|0,W(f,n,5696),n=a+23600|0,N(n,0,512),A[a+17908>>2]=1,e0(f,76416,b),i>>>0<b>>>0)break A;if(e0(f,72320,b),e0(f,6784,c?32:64),c=(B+(g+(w+y|
0)|0)|0)+7>>>2&1073741822,c>>>0>=33)break l;K0(f,n,c),f=a+29808|0,f0(n,32,0,f,128),l=128}if(w>>>0>l>>>0)break t;if(n=l-w|0,n>>>0<y>>>0)break Z;if(l=n-y|0,l>>>0<
g>>>0)break U;if(M=f+w|0,w=M+y|0,f=0,g)for(;e=e<<8|r>>>24,r=Q[f+w|0]|r<<8,f=f+1|0,(g|0)!=(f|0););if(c=r,n=e,e=l-g|0,e>>>0<B>>>0)break D;if(w=w+g|0,f=0,r=0,e=0,B)
for(;e=e<<8|r>>>24,r=Q[f+w|0]|r<<8,f=f+1|0,(B|0)!=(f|0););if(f=a+17904|0,N(f,0,256),w=0-C|0,e=w&31,l=c,(w&63)>>>0>=32?(c=0,e=-1>>>e|0):(c=-1>>>e|0,e=c|(1<<e)-1<<
32-e),A[a+18160>>2]=l&e,A[a+18164>>2]=n&c,n=0-s|0,e=n&31,(n&63)>>>0>=32?e=-1>>>e|0:e=(1<<e)-1<<32-e|-1>>>e,A[a+18168>>2]=e&r,h>>>0>=65)break F;if(D0(M,y,Y,(m|0)!=
0,f,h),h)for(e=Y&31;A[f>>2]=A[f>>2]+(u<<e),r=u+1|0,u=r,f=f+4|0,(r|0)!=(h|0););if(c=a+17632|0,W(c,a+17904|0,256),e=A[a+18168>>2],r=A[a+18172>>2],f=A[a+18164>>2],
w=f,g=A[a+18160>>2],A[a+17888>>2]=g,A[a+17892>>2]=f,A[a+17896>>2]=e,A[a+17900>>2]=r,i>>>0<b>>>0)break A;if(A[a+24112>>2]=72320,A[a+24116>>2]=b,A[a+24120>>2]=g,A[a+
24124>>2]=f,A[a+24128>>2]=0,n=a+24112|0,V0(a,n,1),r=b+((m|0)==2?4:0)|0,r>>>0>k>>>0)break I;if(h=A[a+11696>>2],s=A[a+11720>>2],f=A[a+11716>>2],N(n,0,2048),N(a+29808|
0,0,256),N(a+23600|0,0,256),B=h>>>2|0,h>>>0>=68)break m;if(A[a+11740>>2]=1,A[a+11744>>2]=e,b=(s>>>2|0)+((s&3)!=0)|0,b>>>0>=17)break y;if(n=e,s)for(e=a+30144|0,Y=
a+30160|0,m=k-r|0,J=r+76416|0,y=U(f+1|0,h),d=(b<<4)+c|0,j=U(f,h),P=h&124,b=s-1|0,l=0;;){for(r=A[c+12>>2],A[a+30072>>2]=A[c+8>>2],A[a+30076>>2]=r,r=A[c+4>>2],A[a+
30064>>2]=A[c>>2],A[a+30068>>2]=r,A[a+30080>>2]=0,z=l<<2,r=(z^-1)+s|0,M=(r>>>0>=3?3:r)+1|0,A[a+30084>>2]=M,f=0;u=a+30096|0,r=u+(f<<3)|0,A[r>>2]=1,A[r+4>>2]=0,f=
f+1|0,(f|0)!=4;);for(R=b>>>0>=3?3:b,r=c+16|0,l=l+1|0,S=(M<<3)+u|0,f=0;;){if(C=U(f+z|0,y),C>>>0>m>>>0)break o;if(D=m-C|0,D>>>0<y>>>0)break c;if(D=a+29808|0,C=C+J|
0,k0(D,B,f,C,y),h>>>0>y>>>0)break n;if(f=f+1|0,A[u>>2]=h+C,A[u+4>>2]=j,u=u+8|0,(S|0)==(u|0))break}for(G[a+30176|0]=3,A[a+30128>>2]=n,A[a+30132>>2]=n,A[a+30136>>
2]=n,A[a+30140>>2]=n,A[e>>2]=0,A[e+4>>2]=0,A[e+8>>2]=0,A[e+12>>2]=0,f=A[c+4>>2],A[Y>>2]=A[c>>2],A[Y+4>>2]=f,f=A[c+12>>2],A[Y+8>>2]=A[c+8>>2],A[Y+12>>2]=f,Q[a+11738|
0]==1&&(f=a+17904|0,N(f,0,512),C0(a,P>>>0>T[a+11696>>2],M,a+30128|0,f,B),h0(D,B,f,32)),f=a+23600|0,L0(a,M,a+30128|0,a+29808|0,B,f,B),X0(a,1,a+30064|0,a+30096|0,
M,f,B),f=0;;){if(c=U(f+z|0,h),c>>>0>=2049)break b;if(f0(a+23600|0,B,f,c+(a+24112|0)|0,2048-c|0),c=(f|0)!=(R|0),f=f+1|0,!c)break}if(b=b-4|0,c=r,(d|0)==(r|0))break}
if(f=0,A[a+11740>>2]=0,G[a+17952|0]=4,A[a+17904>>2]=n,A[a+17908>>2]=n,A[a+17912>>2]=n,A[a+17916>>2]=n,e=a+17920|0,A[e>>2]=0,A[e+4>>2]=0,A[e+8>>2]=0,A[e+12>>2]=0,
A[e+16>>2]=0,A[e+20>>2]=0,A[e+24>>2]=0,A[e+28>>2]=0,e=U(h,s),e>>>0>=2049)break w;for(r=a+24112|0,c=e,e=a+23600|0,x0(a,1,a+17904|0,r,c,e,B),c=e,e=a+17568|0,f0(c,
B,0,e,64),W(r,e,64),W(a+17460|0,r,64),A[a+23612>>2]=0,A[a+23616>>2]=0,A[a+23604>>2]=0,A[a+23608>>2]=0,A[a+23600>>2]=1,c=E&63,m=-1<<E^-1,h=(H|0)==2?4:0,u=h+U(E+F|
0,v)|0,M=((h+v|0)+U(U(L,Z+1|0),v)|0)+U(u,I)|0,B=U(v,F),C=u-B|0,y=C-h|0;;){Y:{if((f|0)!=(I|0)){if(l=M+U(u,f-I|0)|0,l>>>0<=k>>>0)break Y;t=t-16|0;N:{if(i=k>>>0>=l>>>
0,i){if(i)break N;o()}o()}o()}if(i>>>0<v>>>0)break a;if(i=i-v|0,i>>>0<v>>>0)break M;if(!v)break G;for(i=v+72320|0,k=v>>>0>=64?64:v,f=0,u=0;u=Q[i+f|0]^Q[(a+17460|
0)+f|0]|u,f=f+1|0,(k|0)!=(f|0););if(f=0,!(u&255))break G;break u}if(e=k-l|0,e>>>0<u>>>0)break E;if(u>>>0<B>>>0)break s;if(h>>>0>C>>>0)break Q;if(i>>>0<v>>>0)break v;
if(b=g,e=U(f-1|0,E),r=e&31,(e&63)>>>0>=32?(e=0,s=w>>>r|0):(e=w>>>r|0,s=((1<<r)-1&w)<<32-r|b>>>r),r=e,Y=s,b=c&31,(c&63)>>>0>=32?(e=0,r=r>>>b|0):(e=r>>>b|0,r=((1<<
b)-1&r)<<32-b|Y>>>b),b=f?r:g,F=f?e:w,Z=l+76416|0,Y=Z+B|0,l=0,(H|0)==2){for(L=y+Y|0,r=0,e=0;e=e<<8|r>>>24,r=Q[l+L|0]|r<<8,l=l+1|0,(l|0)!=4;);l=r}if(A[a+23600>>2]=
72320,A[a+23604>>2]=v,A[a+23608>>2]=b,A[a+23612>>2]=F,A[a+23616>>2]=f,A[a+17904>>2]=Z,A[a+17908>>2]=B,A[a+17912>>2]=Y,A[a+17916>>2]=y,A[a+17920>>2]=f?s&m:n,A[a+
17924>>2]=l,f=f+1|0,!Z0(a,5648,a+23600|0,a+17904|0,a+17460|0))break}}f=2;break u}t=t-16|0,c>>>0>32&&o(),o()}t=t-16|0;t:{if(i=w>>>0<=l>>>0,i){if(i)break t;o()}o()}
o()}o()}t=t-16|0,l>>>0<g>>>0&&o(),o()}t=t-16|0,e>>>0<B>>>0&&o(),o()}t=t-16|0,h>>>0>64&&o(),o()}t=t-16|0;I:{if(i=k>>>0>=r>>>0,i){if(i)break I;o()}o()}o()}t=t-16|
0,B>>>0>16&&o(),o()}t=t-16|0,b>>>0>16&&o(),o()}t=t-16|0;o:{if(i=m>>>0>=C>>>0,i){if(i)break o;o()}o()}o()}t=t-16|0,y>>>0>D>>>0&&o(),o()}t=t-16|0;n:{if(i=h>>>0<=y>>>
0,i){if(i)break n;o()}o()}o()}t=t-16|0;b:{if(i=c>>>0<=2048,i){if(i)break b;o()}o()}o()}t=t-16|0;a:{if(i=i>>>0>=v>>>0,i){if(i)break a;o()}o()}o()}t=t-16|0,i>>>0<
v>>>0&&o(),o()}t=t-16|0,e>>>0<u>>>0&&o(),o()}o()}o()}t=t-16|0,i>>>0<v>>>0&&o(),o()}t=t-16|0,e>>>0>2048&&o(),o()}if(i>>>0<=3)break g;if(i=i-4|0,i>>>0<w>>>0)break B;
if(!w)break G;for(i=w>>>0>=64?64:w,f=0;u=Q[f+72324|0]^Q[(a+24112|0)+f|0]|u,f=f+1|0,(i|0)!=(f|0););if(f=0,u&255)break u}f=1}return t=a+30192|0,f&1}t=t-16|0;g:{if(i=
i>>>0>=4,i){if(i)break g;o()}o()}o()}t=t-16|0,i>>>0<w>>>0&&o(),o()}t=t-16|0,w>>>0<4&&o(),o()}t=t-16|0,k>>>0<4&&o(),o()}t=t-16|0,n>>>0<4&&o(),o()}t=t-16|0;f:{if(i=
n>>>0>=4,i){if(i)break f;o()}o()}o()}t=t-16|0,e>>>0<4&&o(),o()}t=t-16|0;i:{if(i=r>>>0<=256,i){if(i)break i;o()}o()}o()}t=t-16|0,i>>>0<b>>>0&&o(),o()}function R0(i,k,a){
var r=0,e=0,f=0,b=0,n=0,c=0,w=0;A:{if(a>>>0<4)break A;for(;e=e<<8|f>>>24,f=Q[r+72320|0]|f<<8,r=r+1|0,(r|0)!=4;);if(r=f-1|0,b=k&255,n=b?8:3,k=(r>>>0)/(n>>>0)|0,k>>>
0>6||(e=a,a=U(k,3),c=Q[a+5176|0],(e|0)!=((c<<1)+4|0)))break A;a=a+5174|0,e=Q[a+1|0],k=(r-U(k,n)<<1)+(b?5158:5152)|0,r=Q[k+1|0],a=Q[a|0],A[i+16>>2]=Q[k|0],A[i+20>>
2]=r,G[i+24|0]=a,A[i+4>>2]=f,A[i+8>>2]=e,A[i+12>>2]=c,w=1}A[i>>2]=w}function Z0(i,k,a,r,e){var f=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,y=0,s=0,Y=0,C=0,E=0,M=0,
m=0,I=0,F=0,Z=0,D=0,L=0;f=t-12112|0,t=f,b=A[k+12>>2],t0[b|0](f+4|0,i),N(f+16|0,0,1088),g=A[f+4>>2],m=A[f+12>>2],N(f+1104|0,0,8704),n=A[k+20>>2],t0[A[k+16>>2]](i,
a,1),a=g>>>0>64,a&&(t=t-16|0,a&&o(),o());A:{i:{e:{if(B=A[r+16>>2],Y=t0[n|0](i,B,e,g,A[r+20>>2],f+16|0)|0,Y){l=A[r+4>>2],l>>>0>=8705&&(t=t-16|0,l>>>0>8704&&o(),o()),
l&&W(f+1104|0,A[r>>2],l),I=A[k+24>>2],t0[b|0](f+9844|0,i),b=A[f+9852>>2],s=A[f+9848>>2],a=0,N(f+11040|0,0,1056),A[f+12096>>2]=s;f:{if(!b)break f;for(n=512,c=f+11552|
0;;){if((n|0)==1056)break f;if(w=(A[(f+16|0)+(a<<2)>>2]^-1)+s|0,w>>>0>255)break A;if(u=c,c=f+11040|0,w=c+(w<<1)|0,q[u>>1]=x[w>>1],a=a+1|0,q[w>>1]=a,n=n+2|0,c=c+
n|0,b=b-1|0,!b)break}}if(a=f+11040|0,W(f+9856|0,a,1060),N(a,0,256),c=A[f+9844>>2],v=c>>>2|0,c>>>0>=68)break i;for(A[f+10928>>2]=B,A[f+10932>>2]=B,A[f+10936>>2]=
B,A[f+10940>>2]=B,C=f+10944|0,F=f+10960|0,A[f+10944>>2]=0,A[f+10948>>2]=0,A[f+10952>>2]=0,A[f+10956>>2]=0,A[f+10960>>2]=0,A[f+10964>>2]=0,A[f+10968>>2]=0,A[f+10972>>
2]=0,A[f+10976>>2]=-1,A[f+10980>>2]=-1,A[f+10984>>2]=-1,Z=f+10368|0,a=-1;;){for(A[f+10988>>2]=a,w=0,n=256,y=0;;){f:{r:{k:{h:{B:{E=(f+10976|0)+y|0,b=A[E>>2];g:{if(b){
if(b>>>0>=256)break g;break f}if(a=U(c,A[(w<<2)+C>>2]),a>>>0>l>>>0)break B;if(b=l-a|0,b>>>0<c>>>0)break h;f0(f+11040|0,v,w,a+(f+1104|0)|0,c),b=-1}for(a=w<<2,D=a+
C|0,L=a+F|0;;){if(a=A[f+10912>>2],!a)break f;for(u=a>>>0>256;;){if(a=a-1|0,u)break A;g:{if(M=(f+9856|0)+(a<<1)|0,h=x[M>>1],h){if(u=h-1|0,h>>>0<273)break g;break A}
if(A[f+10912>>2]=a,a)continue;break f}break}if(q[M>>1]=x[(u<<1)+Z>>1],h=A[(f+16|0)+(u<<2)>>2],a=(h^-1)+s|0,a){if(A[D>>2]=u,A[L>>2]=h,b=U(c,u),b>>>0>l>>>0)break k;
if(u=l-b|0,u>>>0<c>>>0)break r;k0(f+11040|0,v,w,b+(f+1104|0)|0,c),b=a}if(!(b>>>0>255))break}break f}t=t-16|0;B:{if(i=a>>>0<=l>>>0,i){if(i)break B;o()}o()}o()}t=
t-16|0,b>>>0<c>>>0&&o(),o()}t=t-16|0;k:{if(i=b>>>0<=l>>>0,i){if(i)break k;o()}o()}o()}t=t-16|0,c>>>0>u>>>0&&o(),o()}if(w=w+1|0,A[E>>2]=b,n=b>>>0<n>>>0?b:n,y=y+4|
0,(y|0)==16)break}if((n|0)!=256){a=f+10992|0,W(a,f+10928|0,48),t0[I|0](i,a,n,f+11040|0,v),a=A[f+10964>>2],b=A[f+10968>>2],w=A[f+10972>>2],A[f+10960>>2]=A[f+10960>>
2]+n,A[f+10964>>2]=a+n,A[f+10968>>2]=b+n,A[f+10972>>2]=n+w,b=A[f+10980>>2],w=A[f+10984>>2],a=A[f+10988>>2]-n|0,A[f+10976>>2]=A[f+10976>>2]-n,A[f+10980>>2]=b-n,A[f+
10984>>2]=w-n;continue}break}if(a=A[r+12>>2],A[f+10992>>2]=A[r+8>>2],A[f+10996>>2]=a,a=f+11040|0,N(a,0,256),A[f+9824>>2]=0,A[f+9828>>2]=1,A[f+9808>>2]=B,A[f+9812>>
2]=B,A[f+9816>>2]=B,A[f+9820>>2]=B,r=U(g,m),r>>>0>=8705)break e;b=A[f+9836>>2],A[f+9880>>2]=A[f+9832>>2],A[f+9884>>2]=b,b=A[f+9828>>2],A[f+9872>>2]=A[f+9824>>2],
A[f+9876>>2]=b,b=A[f+9820>>2],A[f+9864>>2]=A[f+9816>>2],A[f+9868>>2]=b,b=A[f+9812>>2],A[f+9856>>2]=A[f+9808>>2],A[f+9860>>2]=b,b=r,r=g>>>2|0,t0[A[k+28>>2]](i,f+
9856|0,f+1104|0,b,a,r),X0(i,A[k+32>>2],f+9808|0,f+10992|0,1,a,r),f0(a,r,0,e,64)}return t=f+12112|0,Y}t=t-16|0,r>>>0>8704&&o(),o()}t=t-16|0,v>>>0>16&&o(),o()}t=t-
16|0,o()}function S0(i,k,a,r){var e=0,f=0;A:{i:{if((k&255)!=3){e=1,k=0;break i}e:{if(a>>>0>3){for(k=0;f=f<<8|e>>>24,e=Q[k+72320|0]|e<<8,k=k+1|0,(k|0)!=4;);break e}
t=t-16|0,a>>>0<4&&o(),o()}if(a>>>0<=3)break A;k=4}A[i>>2]=e,A[i+4>>2]=k+72320,A[i+8>>2]=a-k,k=k>>>0>r>>>0?r:k,A[i+12>>2]=k+76416,A[i+16>>2]=r-k;return}t=t-16|0;
A:{if(i=a>>>0>=4,i){if(i)break A;o()}o()}o()}function I0(i,k){var a=0,r=0,e=0;a=32-((k<<1)+14&8)|0,A[i>>2]=a,k=k-1&3,r=1<<(1<<k),A[i+4>>2]=r,e=i,i=a<<3>>>k|0,A[e+
8>>2]=(((U0(U(i,r-1|0))^31)>>>k|0)+i|0)+1}function i0(i,k){var a=0,r=0,e=0,f=0;A[i>>2]=k,A[i+4>>2]=4,A[i+8>>2]=0,A[i+12>>2]=0,A[i+16>>2]=0,A[i+20>>2]=0,A[i+24>>
2]=0,A[i+28>>2]=0;A:{if(k>>>0>6)break A;i:{e:{f:{r:{k:{if((k|0)==1)break k;switch(e=2848,k-2|0){case 2:break k;case 0:break r;case 3:break f;case 4:break e;default:
break i}}for(r=(k|0)==4?2944:2912,e=i+32|0,i=0;k=e+(i<<4)|0,a=A[r+(i<<2)>>2],A[k>>2]=a,A[k+4>>2]=a,A[k+8>>2]=a,A[k+12>>2]=a,i=i+1|0,(i|0)!=8;);break A}e=2656;break i}
e=2720;break i}e=2784}for(f=i+32|0,k=0;a=(k<<3)+e|0,i=A[a>>2],r=f+(k<<5)|0,a=A[a+4>>2],A[r>>2]=a,A[r+4>>2]=a,A[r+8>>2]=a,A[r+12>>2]=a,A[r+16>>2]=i,A[r+20>>2]=i,
A[r+24>>2]=i,A[r+28>>2]=i,i=k+1|0,k=i,(i|0)!=8;);}}function e0(i,k,a){var r=0,e=0,f=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,y=0,s=0,Y=0,C=0;if(f=t-16|0,t=f,a)
for(y=i+1088|0;;){n=A[i+16>>2],r=n&3,b=r?4-r|0:192,w=a>>>0>b>>>0?b:a,B=w&252,b=B+k|0;A:{if(r){if(r=k,!B)break A;for(;e=Q[r|0]|Q[r+1|0]<<8|(Q[r+2|0]<<16|Q[r+3|0]<<
24),n=e&16711935,e=(n&255)<<24|(n&-256)>>>8|((e&16777215)<<8|(e&-16777216)>>>24)&16711935,A[f>>2]=e,A[f+4>>2]=e,A[f+8>>2]=e,A[f+12>>2]=e,K(i,f,1),r=r+4|0,(b|0)!=
(r|0););break A}r=n>>>2|0;i:{if(n>>>0<513){if(u=w>>>2|0,e=128-r|0,u>>>0>e>>>0)break i;if(u)for(s=(r<<4)+y|0,e=0;;){for(r=(e<<2)+k|0,Y=Q[r|0]|Q[r+1|0]<<8|(Q[r+2|
0]<<16|Q[r+3|0]<<24),r=0,c=0,h=0,g=0,v=0;C=c,c=r<<3,l=(Y>>>24-c&255)<<c,c=C|l,h=h|l,g=g|l,v=v|l,r=r+1|0,(r|0)!=4;);if(r=(e<<4)+s|0,A[r>>2]=c,A[r+4>>2]=h,A[r+8>>
2]=g,A[r+12>>2]=v,r=e+1|0,e=r,(r|0)==(u|0))break}A[i+16>>2]=n+B;break A}t=t-16|0;e:{if(i=r>>>0<=128,i){if(i)break e;o()}o()}o()}t=t-16|0,e>>>0<u>>>0&&o(),o()}if(a=
a-w|0,r=w&3,r)for(e=r+b|0;r=Q[b|0],A[f>>2]=r,A[f+4>>2]=r,A[f+8>>2]=r,A[f+12>>2]=r,$(i,f,1),r=b+1|0,b=r,(r|0)!=(e|0););if(k=k+w|0,E0(i),!a)break}t=f+16|0}function p0(i,k,a){
var r=0,e=0,f=0,b=0,n=0,c=0,w=0,u=0,l=0;for(r=t-32|0,t=r;A[(r+8|0)+(e<<2)>>2]=Q[a|0],a=a+1|0,e=e+1|0,(e|0)!=6;);if(a=A[r+28>>2],a){n=A[r+8>>2],c=A[r+12>>2],w=A[r+
16>>2],u=A[r+20>>2],l=A[r+24>>2],e=A[k>>2],f=Q[k+41|0],G[i+40|0]=Q[k+40|0],G[i+41|0]=f,G[i+42|0]=Q[k+42|0],A[i>>2]=e,b=1<<a,A[i+4>>2]=b,e=e<<3,k=(e>>>0)/(a>>>0)|
0,A[i+8>>2]=k,A[i+12>>2]=n,A[i+16>>2]=c,A[i+20>>2]=w,A[i+24>>2]=u,A[i+28>>2]=l,a=e-U(k,a)|0,A[i+32>>2]=(f|0)==1&&a>>>0>=2?2:a,a=i,i=U(k,b-1|0),A[a+36>>2]=(i>>>1|
0)+(i&1),t=r+32|0;return}o()}function K0(i,k,a){var r=0,e=0,f=0,b=0;e=t-16|0,t=e,r=A[i>>2];A:{if(r>>>0<=6){if(E0(i),!a)break A;for(b=(r|0)==1||(r|0)==4?8:16,r=0;A[e>>
2]=r,A[e+4>>2]=r,A[e+8>>2]=r,A[e+12>>2]=r,K(i,e,1),f=a>>>0>b>>>0?b:a,V(i,k,f),r=r+1|0,k=(f<<4)+k|0,a=a-f|0,!!a;);break A}V(i,k,a)}t=e+16|0}function f0(i,k,a,r,e){
var f=0,b=0;if(e=e>>>2|0,e=k>>>0>e>>>0?e:k,e)for(b=((a&3)<<2)+i|0,k=0;i=(k<<2)+r|0,a=A[b+(k<<4)>>2],f=a&16711935,a=(f&255)<<24|(f&-256)>>>8|((a&16777215)<<8|(a&
-16777216)>>>24)&16711935,G[i|0]=a,G[i+1|0]=a>>>8,G[i+2|0]=a>>>16,G[i+3|0]=a>>>24,k=k+1|0,(e|0)!=(k|0););}function D0(i,k,a,r,e,f){var b=0,n=0,c=0,w=0,u=0,l=0,B=0;
if(f)for(u=(f<<2)+e|0,l=-1<<a^-1,B=r?a&31:0,f=0;;){A:{if(a>>>0<=b>>>0)break A;for(c=k>>>0<f>>>0?f:k;;){if((f|0)!=(c|0)){if(w=Q[i+f|0],n=r?w<<b|n:n<<8|w,f=f+1|0,
b=b+8|0,b>>>0<a>>>0)continue;break A}break}t=t-16|0,o()}if(b=b-a|0,c=n>>>(r?0:b&31)|0,n=n>>>B|0,A[e>>2]=c&l,e=e+4|0,(u|0)==(e|0))break}}function V0(i,k,a){i=i|0,
k=k|0,a=a|0;var r=0,e=0,f=0,b=0,n=0,c=0,w=0;f=t-512|0,t=f;A:{if(a){r=A[k+8>>2],e=A[k+12>>2],w=A[k+16>>2],A[i+11648>>2]=w,A[i+11652>>2]=w,A[i+11656>>2]=w,A[i+11660>>
2]=w,A[i+11664>>2]=e,A[i+11668>>2]=e,A[i+11672>>2]=e,A[i+11676>>2]=e,A[i+11680>>2]=r,A[i+11684>>2]=r,A[i+11688>>2]=r,A[i+11692>>2]=r;i:{if(Q[i+11738|0]!=1)break i;
for(N(f+256|0,0,256);e=f+256|0,r=U(b,24)+k|0,k0(e,16,c,A[r>>2],A[r+4>>2]),r=b+1|0,b=(a|0)!=(r|0)?r:0,r=c+1|0,c=r,(r|0)!=4;);for(W(f,e,256),r=0;;){if(a=r<<4,b=a+
i|0,e=a+f|0,a=A[b+4>>2]==A[e+4>>2],((a?-2147483648:0)&(A[b+12>>2]==A[e+12>>2]?-2147483648:0))==-2147483648?a=((A[b>>2]==A[e>>2]?-2147483648:0)&(A[b+8>>2]==A[e+8>>
2]?-2147483648:0))==-2147483648:a=0,a){if(r=r+1|0,(r|0)!=16)continue;break i}break}W(i,f,256),c=13;e:{f:{r:{k:switch(Q[i+11737|0]-1|0){default:if(A[i+11696>>2]==
16)break r;c=1;break;case 0:break f;case 1:break k}A[f+256>>2]=c;break e}A[f+256>>2]=1;break e}A[f+256>>2]=12}i0(i+256|0,A[f+256>>2])}if(r=A[i+272>>2],A[i+280>>
2]==(0-r|0)&A[i+284>>2]==(0-((r|0)!=0)|0)){a=14,b=13,c=12,r=12;i:{e:switch(Q[i+11737|0]-1|0){default:if(b=1,A[i+11696>>2]==16){c=1,r=1;break i}a=3;break;case 0:
break i;case 1:break e}c=b,r=a}for(b=i+256|0,w=f+272|0,A[f+272>>2]=c,A[f+276>>2]=r,A[f+280>>2]=0,A[f+284>>2]=0,c=0,r=256;;){if(a=A[w+(c<<2)>>2],i0(b,a),e0(b,A[k>>
2],A[k+4>>2]),!Q[i+11737|0]){if(e=A[i+11696>>2]>>>2|0,a>>>0<=6)a=(a|0)==1||(a|0)==4?16:32;else{if((a|0)==11){a=42;break A}if(a>>>0>10){a=34;break A}n=t-16|0,t=n,
G[n+3|0]=0,G[n+4|0]=32,G[n+5|0]=48,G[n+6|0]=64,G[n+7|0]=28,G[n+8|0]=28,G[n+9|0]=32,G[n+10|0]=28,G[n+11|0]=32,G[n+12|0]=48,G[n+13|0]=64,G[n+14|0]=32,G[n+15|0]=64;
i:{if(a>>>0<=12){t=n+16|0,a=Q[a+(n+3|0)|0];break i}t=t-16|0,o()}a=50-(a>>>1|0)|0}if(e>>>0>a>>>0|a>>>0>=33)break A;K(b,(e<<4)+4384|0,a-e|0),E0(b)}if(c=c+1|0,r=r+
5696|0,b=r+i|0,(r|0)==11648)break}}t=f+512|0;return}t=t-16|0,o()}t=t-16|0;A:{i:{if(e>>>0<=32){if(a>>>0>32)break i;if(a>>>0>=e>>>0)break A;o()}o()}o()}o()}function k0(i,k,a,r,e){
var f=0;if(e=e>>>2|0,e=k>>>0>e>>>0?e:k,e)for(a=((a&3)<<2)+i|0,k=0;i=(k<<2)+r|0,i=Q[i|0]|Q[i+1|0]<<8|(Q[i+2|0]<<16|Q[i+3|0]<<24),f=i&16711935,A[a+(k<<4)>>2]=(f&255)<<
24|(f&-256)>>>8|((i&16777215)<<8|(i&-16777216)>>>24)&16711935,k=k+1|0,(e|0)!=(k|0););}function C0(i,k,a,r,e,f){var b=0,n=0;b=t-11392|0,t=b,k=A[(U(k,5696)+i|0)+256>>
2],N(b+5728|0,0,5664),n=b+5696|0,i0(n,k),W(b,n,5696),A[b+4>>2]=a,a=A[i+11696>>2],k=a>>>2|0,a>>>0>=68&&(t=t-16|0,k>>>0>16&&o(),o()),K(b,i,k),E0(b),M0(!Q[i+11737|
0],i+11648|0,b,r),$(b,r+32|0,2),K0(b,e,f),t=b+11392|0}function h0(i,k,a,r){var e=0,f=0,b=0,n=0,c=0,w=0,u=0,l=0;if(f=k>>>0>r>>>0?r:k,f)for(r=0;k=r<<4,e=k+a|0,b=A[e+
4>>2],n=A[e+8>>2],c=A[e+12>>2],k=i+k|0,w=A[k+4>>2],u=A[k+8>>2],l=A[k+12>>2],A[k>>2]=A[k>>2]^A[e>>2],A[k+4>>2]=b^w,A[k+8>>2]=n^u,A[k+12>>2]=c^l,k=r+1|0,r=k,(k|0)!=
(f|0););}function L0(i,k,a,r,e,f,b){var n=0,c=0;n=t-48|0,t=n,c=U(e>>>0>b>>>0,5696)+i|0,A[c+260>>2]=k,k=Q[i+11737|0],W(n,i+11648|0,48),i=c+256|0,M0(!k,n,i,a),$(i,
a+32|0,2),K(i,r,e),V(i,f,b),t=n+48|0}function h2(i,k,a,r,e,f){i=i|0,k=k|0,a=a|0,r=r|0,e=e|0,f=f|0;var b=0,n=0,c=0,w=0;b=t-576|0,t=b,c=A[i+11744>>2],n=A[k+16>>2],
w=A[i+11740>>2],G[b+48|0]=w?3:2,c=w?c:0,A[b>>2]=c,A[b+4>>2]=c,A[b+8>>2]=c,A[b+12>>2]=c,A[b+16>>2]=n,A[b+20>>2]=n,A[b+24>>2]=n,A[b+28>>2]=n,n=A[k+4>>2],A[b+32>>2]=
A[k>>2],A[b+36>>2]=n,n=A[k+12>>2],A[b+40>>2]=A[k+8>>2],A[b+44>>2]=n,k=A[k+20>>2];A:{if(Q[i+11738|0]==1){if(n=b- -64|0,N(n,0,512),r>>>0>=33)break A;C0(i,T[i+11696>>
2]<r<<2>>>0,k,b,n,r),h0(a,r,n,32)}L0(i,k,b,a,r,e,f),t=b+576|0;return}t=t-16|0,r>>>0>32&&o(),o()}function X0(i,k,a,r,e,f,b){var n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,
y=0,s=0,Y=0,C=0,E=0,M=0,m=0,I=0,F=0,Z=0,D=0,L=0,H=0,z=0,J=0,d=0,j=0,P=0,R=0,S=0,X=0;c=t-544|0,t=c,N(c,0,512),M=b<<1;A:{i:{e:{f:{if(b>>>0<=16)for(v=A[a>>2],z=A[r+
4>>2],n=b<<4,m=n+c|0,J=(e<<3)+r|0,y=b<<2,d=f+n|0,s=A[a+4>>2],Y=A[a+8>>2],C=A[a+12>>2],E=A[a+16>>2],j=n-16>>>4>>>0<b>>>0;;){if(e=0,n=r,l>>>0>=z>>>0)break f;for(;;){
if(w=A[n+4>>2],w>>>0<l>>>0)break e;if(w=w-l|0,w>>>0<y>>>0)break i;if(k0(m,b,e,A[n>>2]+l|0,y),e=e+1|0,n=n+8|0,(J|0)==(n|0))break}if(b)for(P=C&1,R=Y&1,S=s&1,X=v&1,
w=0,e=f;;){if(!j)break A;if(u=w<<4,n=u+m|0,I=A[n+12>>2],F=A[e+12>>2],Z=A[n+8>>2],h=A[e+8>>2],D=A[n+4>>2],B=A[e+4>>2],L=A[n>>2],g=A[e>>2],H=X?L^g:0,u=c+u|0,A[u>>
2]=g^H,g=S?D^B:0,A[u+4>>2]=B^g,B=h,h=R?h^Z:0,A[u+8>>2]=B^h,B=u,u=P?I^F:0,A[B+12>>2]=u^F,A[n>>2]=H^L,A[n+4>>2]=g^D,A[n+8>>2]=h^Z,A[n+12>>2]=u^I,w=w+1|0,e=e+16|0,
(d|0)==(e|0))break}v=v>>>1|0,A[a>>2]=v,s=s>>>1|0,A[a+4>>2]=s,Y=Y>>>1|0,A[a+8>>2]=Y,C=C>>>1|0,A[a+12>>2]=C,E=E+1|0,A[a+16>>2]=E,e=A[a+28>>2],A[c+536>>2]=A[a+24>>
2],A[c+540>>2]=e,e=A[a+20>>2],A[c+528>>2]=A[a+16>>2],A[c+532>>2]=e,e=A[a+12>>2],A[c+520>>2]=A[a+8>>2],A[c+524>>2]=e,e=A[a+4>>2],A[c+512>>2]=A[a>>2],A[c+516>>2]=
e,t0[k|0](i,c+512|0,c,M,f,b),l=l+y|0}t=t-16|0,M>>>0>32&&o(),o()}t=c+544|0;return}t=t-16|0;e:{if(i=w>>>0>=l>>>0,i){if(i)break e;o()}o()}o()}t=t-16|0,w>>>0<y>>>0&&
o(),o()}t=t-16|0,o()}function x0(i,k,a,r,e,f,b){var n=0,c=0,w=0,u=0,l=0,B=0;w=t-41280|0,t=w,A[i+5956>>2]=k,n=Q[i+11737|0],c=w+5696|0,W(c,i+11648|0,48),u=!n,n=i+
5952|0,M0(u,c,n,a),W(w,n,5696),$(w,a+32|0,2);A:{if(!Q[i+11738|0]){e0(w,r,e);break A}for(n=0;l=w+5696|0,c=l+(n<<4)|0,A[c+8>>2]=0,A[c+12>>2]=0,A[c>>2]=0,A[c+4>>2]=
0,n=n+1|0,(n|0)!=2176;);i:{e:{if(k){if(c=(e>>>0)/(k>>>0)|0,n=c>>>2|0,c>>>0>=8708)break e;for(C0(i,1,k,a,l,n),n=0;i=(w+40512|0)+(n<<4)|0,A[i+8>>2]=0,A[i+12>>2]=0,
A[i>>2]=0,A[i+4>>2]=0,n=n+1|0,(n|0)!=48;);if(k=0,i=(e>>>0)/192|0,c=((U(i,192)|0)!=(e|0))+i|0,!c)break A;for(i=2176,a=w+5696|0;;){if(k>>>0>e>>>0)break i;if(l=w+40512|
0,u=e-k|0,n=(u>>>0>=192?192:u)>>>2|0,k0(l,n,0,k+r|0,u),u=i>>>0<n>>>0,B=u?0:n,i=i-B|0,u=u?0:a,h0(l,n,u||16,u?n:0),K(w,l,n),E0(w),a=(B<<4)+a|0,k=k+192|0,c=c-1|0,!c)
break}break A}o()}t=t-16|0,n>>>0>2176&&o(),o()}t=t-16|0;i:{if(i=k>>>0<=e>>>0,i){if(i)break i;o()}o()}o()}V(w,f,b),t=w+41280|0}function g2(i){i=i|0;var k=0,a=0;k=
i+3&-4,k>>>0>=65537&&(t=t-16|0,k>>>0>65536&&o(),o()),i=t-512|0,t=i,N(i,0,512),a=k+7>>>2&65534,a>>>0>=33&&(t=t-16|0,a>>>0>32&&o(),o()),V(207488,i,a),f0(i,a,0,6784,
k),t=i+512|0}function v2(i,k){i=i|0,k=k|0;var a=0,r=0,e=0,f=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,y=0,s=0,Y=0,C=0,E=0;f=t-112|0,t=f;A:{i:{e:{f:{r:{k:{h:{B:{
g:{u:{G:{C:{w:{v:{Q:{s:{E:{M:{if(i>>>0<4097){if(k>>>0>=131073)break M;c=3;a:{b:{n:{c:switch(B=Q[6432],B|0){case 0:case 1:break c;case 2:case 3:break n;case 4:break b;default:
break a}if(R0(f+4|0,B,i),!A[f+4>>2]){c=2;break a}u=A[f+12>>2],e=A[f+16>>2],w=A[f+20>>2],r=A[f+28>>2],a=A[f+24>>2],G[6488]=a>>>0>1,G[6489]=r,G[6490]=e,G[6491]=w,
G[6492]=a,N(6493,0,35);c:{o:{y:switch(r=u-1|0,r|0){case 0:case 2:break c;case 1:break o;default:break y}if(u-11>>>0<2)break c}if(r>>>0>11)break a}if(b=4,(a|0)!=
1){if(!a)break E;b=(w>>>3|0)+((w&7)!=0)|0}if(c=1,((e+b|0)+U(a,U(e,(((w>>>0)/(a>>>0)|0)+(e<<1)|0)+3|0))|0)!=(k|0))break a;if(b=(a|0)==1?4:(w>>>3|0)+((w&7)!=0)|0,
b>>>0>k>>>0)break s;if(r=0,a=0,b)for(;a=a<<8|r>>>24,r=Q[n+76416|0]|r<<8,n=n+1|0,(b|0)!=(n|0););if(l=r,r=w&31,(w&63)>>>0>=32?(n=0,r=a>>>r|0):(n=a>>>r|0,r=((1<<r)-
1&a)<<32-r|l>>>r),r|n)break a;if(k=k-b|0,k>>>0<e>>>0)break f;if(r=f+4|0,N(r,0,64),A[1618]=u,A[1619]=e,A[1620]=0,A[1621]=0,k=(e|0)==24?4:e,k-65>>>0<=4294967231)break Q;
c=f+5|0,k=k-1|0;c:{o:{if(a=A[1620],a>>>0<257){if(n=256-a|0,n>>>0<k>>>0)break o;k&&W(a+6528|0,c,k),A[1620]=k+a;break c}t=t-16|0;y:{if(i=a>>>0<=256,i){if(i)break y;
o()}o()}o()}t=t-16|0,k>>>0>n>>>0&&o(),o()}c:{o:{if(k=A[1620],k>>>0<257){if(a=256-k|0,!a)break o;G[k+6528|0]=Q[3952],A[1620]=k+1;break c}break k}t=t-16|0,a||o(),
o()}a=b+76416|0;c:{o:{if(k=A[1620],k>>>0<257){if(c=256-k|0,c>>>0<e>>>0)break o;e&&W(k+6528|0,a,e),A[1620]=k+e;break c}break k}t=t-16|0,e>>>0>c>>>0&&o(),o()}if(i>>>
0<=3)break v;if(i=i-4|0,i>>>0<e>>>0)break w;c:{if(i=A[1620],i>>>0<257){if(k=256-i|0,k>>>0<e>>>0)break f;e&&W(i+6528|0,72324,e),A[1620]=i+e;break c}break r}if(e>>>
0<b>>>0|e>>>0>=65)break C;a=r+b|0,i=e-b|0;c:{o:{if(k=A[1620],k>>>0<257){if(r=256-k|0,r>>>0<i>>>0)break o;i&&W(k+6528|0,a,i),A[1620]=i+k;break c}break k}t=t-16|0,
i>>>0>r>>>0&&o(),o()}c:{o:{if(i=A[1620],i>>>0<257){if(k=256-i|0,k>>>0<b>>>0)break o;b&&W(i+6528|0,76416,b),A[1620]=i+b;break c}break r}t=t-16|0,k>>>0<b>>>0&&o(),
o()}c=0;break a}if(c=2,i>>>0<4||(a=f+4|0,S0(a,B,i,k),h=A[f+4>>2],w=A[f+16>>2],u=A[f+20>>2],g=A[f+8>>2],b=A[f+12>>2],O0(a,g,b),A[f+4>>2]!=1)||(i=A[f+12>>2],((i<<
1)+14&8^56)!=(b|0))||(Y=h-1|0,Y>>>0>=8))break a;for(y=A[f+8>>2],q[3244]=B|h<<8,N(6490,0,38),c=1,n=2;;){if(a=(y>>>0)%5|0,r=((U(a,327680)|16777216<<(i-1&3))-((i<<
9)+3584&2048)|i>>>0>8)+335872|0,q[n+6488>>1]=r,q[n+6490>>1]=r>>>16,C=f+4|0,I0(C,i),l=32-((i<<1)+14&8)|0,v=U(a,5),e=(U(l,v+6|0)+U(A[f+4>>2],A[f+12>>2])|0)+12|0,e>>>
0>u>>>0)break a;n:{if(e>>>0>3){for(n=0,r=0,a=0;a=a<<8|r>>>24,r=Q[n+w|0]|r<<8,n=n+1|0,(n|0)!=4;);break n}t=t-16|0,e>>>0<4&&o(),o()}if(v=v+5|0,r>>>v|0)break a;n:{
if(e>>>0>=4){if(a=e-4|0,a>>>0<=3)break e;for(E=w+4|0,n=0,r=0,a=0;a=a<<8|r>>>24,r=Q[n+E|0]|r<<8,n=n+1|0,(n|0)!=4;);break n}t=t-16|0;c:{if(i=e>>>0>=4,i){if(i)break c;
o()}o()}o()}if((i|0)!=(r|0))break a;n:{c:{if(a=(e-U(l,v)|0)-4|0,a>>>0<=e>>>0){if(r=e-a|0,r>>>0<=3)break c;for(v=a+w|0,n=0,r=0,a=0;a=a<<8|r>>>24,r=Q[n+v|0]|r<<8,
n=n+1|0,(n|0)!=4;);break n}t=t-16|0;o:{if(i=a>>>0<=e>>>0,i){if(i)break o;o()}o()}o()}t=t-16|0,r>>>0<4&&o(),o()}if((r|0)!=(y|0))break a;if(s=s+1|0,(h|0)!=(s|0)){
if(g=e+w|0,b=u-e|0,O0(C,g,b),!A[f+4>>2])break a;if(i=A[f+12>>2],a=(i<<1)+14&8^56,a>>>0>b>>>0)break g;y=A[f+8>>2],u=b-a|0,w=a+g|0,n=s<<2|2;continue}break}n:{c:{if(b>>>
0>7){if(a=b-8|0,a>>>0<=15)break c;a=g+8|0;break n}t=t-16|0;o:{if(i=b>>>0>=8,i){if(i)break o;o()}o()}o()}t=t-16|0,a>>>0<16&&o(),o()}if(u>>>0<=3)break G;if(u>>>0<=
7)break u;if(r=u-8|0,r>>>0<l>>>0)break i;A[1618]=i>>>0>8?12:1,A[1619]=32-((i<<1)+14&8),A[1620]=0,A[1621]=0;n:{c:{if(i=A[1620],i>>>0<257){if(r=256-i|0,r>>>0<16)break c;
W(i+6528|0,a,16),A[1620]=i+16;break n}break r}t=t-16|0,r>>>0<16&&o(),o()}n:{if(i=A[1620],i>>>0<257){if(a=256-i|0,a>>>0<4)break e;a=i+6528|0,r=Q[w|0]|Q[w+1|0]<<8|
(Q[w+2|0]<<16|Q[w+3|0]<<24),G[a|0]=r,G[a+1|0]=r>>>8,G[a+2|0]=r>>>16,G[a+3|0]=r>>>24,A[1620]=i+4;break n}break r}n:{c:{if(i=A[1620],i>>>0<257){if(a=256-i|0,a>>>0<
2)break c;a=i+6528|0,r=Q[2116]|Q[2117]<<8,G[a|0]=r,G[a+1|0]=r>>>8,A[1620]=i+2;break n}break r}t=t-16|0,a>>>0<2&&o(),o()}a=w+8|0;n:{if(i=A[1620],i>>>0<257){if(r=
256-i|0,r>>>0<l>>>0)break i;l&&W(i+6528|0,a,l),A[1620]=i+l;break n}break r}if((B|0)==3){n:{if(k>>>0>3){for(i=0,r=0,a=0;a=a<<8|r>>>24,r=Q[i+76416|0]|r<<8,i=i+1|0,
(i|0)!=4;);break n}t=t-16|0,k>>>0<4&&o(),o()}if((r|0)!=(Y|0))break a}c=(e|0)!=(u|0);break a}w=Q[6433];b:{if(w>>>0>=3){G[f+110|0]=2;break b}if(e=Q[6434],e>>>0>=3){
G[f+110|0]=2;break b}if(c=Q[6437],b=Q[6436],u=(c+(b>>>2|0)|0)-4|0,!(!(u>>>0>5|b&7)&c>>>0<2)){G[f+110|0]=2;break b}c=Q[6435],n=(u<<2)+5892|0,l=Q[n|0],B=Q[n+1|0],
h=Q[n+2|0],n=Q[n+3|0],G[f+44|0]=w,G[f+45|0]=e,G[f+46|0]=(c|0)!=0,A[f+4>>2]=b,A[f+8>>2]=16,A[f+12>>2]=b<<1|3,A[f+16>>2]=l,A[f+20>>2]=B,A[f+24>>2]=h,A[f+28>>2]=n,
A[f+32>>2]=0,A[f+36>>2]=0,A[f+40>>2]=0;n:switch(w|0){case 0:if(!(!c&(e|0)!=2)){G[f+110|0]=2;break b}W(f+68|0,f+4|0,44);break b;case 1:W(f+68|0,f+4|0,44);break b;default:
break n}if(!(!(e|c)|(e|0)==1)){G[f+110|0]=2;break b}p0(f+68|0,f+4|0,U(u,6)+5916|0)}b:{if(Q[f+110|0]!=2&&(B=Q[f+109|0],(B|0)!=2))break b;c=3;break a}if(c=3,(x[f+
110>>1]&255)==2||(e=A[f+68>>2],h=A[f+76>>2],b=A[f+80>>2],n=A[f+84>>2],u=A[f+88>>2],l=A[f+92>>2],g=A[f+96>>2],w=Q[f+108|0],W(6488,6432,40),c=2,e<<1!=(i|0)))break a;
if(c=(w|0)==2?4:0,(((c+e|0)+U(e,U(l,u+1|0))|0)+U(n,c+U(e,b+h|0)|0)|0)!=(k|0)){c=1;break a}if(k>>>0<e>>>0)break B;b:{if(!B){b=(e|0)==16,n=b?1:3,b=b?32:64;break b}
b=(U(u,l)+7>>>3|0)+((w|0)==2?g+7>>>3|0:0)+(U(b,n-1|0)+7>>>3)+(b+7>>>3)|0,n=12}c=0,A[1618]=n,A[1619]=b,A[1620]=0,A[1621]=0;b:{n:{if(b=A[1620],b>>>0<257){if(n=256-
b|0,n>>>0<e>>>0)break n;e&&W(b+6528|0,76416,e),A[1620]=e+b;break b}break A}t=t-16|0,e>>>0>n>>>0&&o(),o()}b:{n:{if(b=A[1620],b>>>0<257){if(n=256-b|0,n>>>0<i>>>0)
break n;i&&W(b+6528|0,72320,i),A[1620]=i+b;break b}break A}t=t-16|0,i>>>0>n>>>0&&o(),o()}if((w|0)!=2)break a;if(i=e+4|0,i>>>0>k>>>0)break h;for(c=1,i=e+76416|0,
k=0;a=a<<8|r>>>24,r=Q[i+k|0]|r<<8,k=k+1|0,(k|0)!=4;);if(!(a|r))break a;b:{if(k=A[1620],k>>>0<257){if(a=256-k|0,a>>>0<4)break e;a=k+6528|0,i=Q[i|0]|Q[i+1|0]<<8|(Q[i+
2|0]<<16|Q[i+3|0]<<24),G[a|0]=i,G[a+1|0]=i>>>8,G[a+2|0]=i>>>16,G[a+3|0]=i>>>24,A[1620]=k+4;break b}break k}c=0,A[1620]=A[1620]-4,A[1621]=4}return t=f+112|0,c|0}
t=t-16|0,i>>>0>4096&&o(),o()}t=t-16|0,k>>>0>131072&&o(),o()}o()}o()}t=t-16|0;Q:{if(k>>>0<=64){if(k)break Q;o()}o()}o()}t=t-16|0;v:{if(i=i>>>0>=4,i){if(i)break v;
o()}o()}o()}t=t-16|0,i>>>0<e>>>0&&o(),o()}t=t-16|0;C:{w:{if(b>>>0<=64){if(e>>>0>64)break w;if(e>>>0>=b>>>0)break C;o()}o()}o()}o()}t=t-16|0,u>>>0<4&&o(),o()}t=t-
16|0;u:{if(i=u>>>0>=8,i){if(i)break u;o()}o()}o()}t=t-16|0;g:{if(i=a>>>0<=b>>>0,i){if(i)break g;o()}o()}o()}t=t-16|0,k>>>0<e>>>0&&o(),o()}t=t-16|0;h:{B:{if(k>>>
0>=e>>>0){if(i>>>0>k>>>0)break B;if(i>>>0>=e>>>0)break h;o()}o()}o()}o()}t=t-16|0;k:{if(i=k>>>0<=256,i){if(i)break k;o()}o()}o()}t=t-16|0;r:{if(i=i>>>0<=256,i){
if(i)break r;o()}o()}o()}t=t-16|0,k>>>0<e>>>0&&o(),o()}t=t-16|0,a>>>0<4&&o(),o()}t=t-16|0,r>>>0<l>>>0&&o(),o()}t=t-16|0;A:{if(i=b>>>0<=256,i){if(i)break A;o()}o()}
o()}function O0(i,k,a){var r=0,e=0,f=0,b=0,n=0;A:{if(a>>>0<8)break A;for(;f=f<<8|r>>>24,r=Q[k+e|0]|r<<8,e=e+1|0,(e|0)!=4;);for(e=r,b=k+4|0,k=0,r=0,f=0;f=f<<8|r>>>
24,r=Q[k+b|0]|r<<8,k=k+1|0,(k|0)!=4;);if(k=r-1|0,k>>>0>15||(((e-5>>>0)/5|0)!=(k>>>2|0)?k=1:k=((r<<1)+14&8^56)>>>0>a>>>0,k))break A;A[i+4>>2]=e,A[i+8>>2]=r,n=1}A[i>>
2]=n}function y2(i){return i=i|0,i0(207488,i),A[51873]=1,i=i-1|0,i>>>0<=11&(3077>>>i&1)?i=1:i=i>>>0<12,i|0}function G2(i){i=i|0,i>>>0>=65537&&(t=t-16|0,i>>>0>65536&&
o(),o()),e0(207488,6784,i)}function Q2(){return 6432}function K(i,k,a){var r=0,e=0,f=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0;r=A[i+16>>2],e=r>>>2|0;A:{if(r>>>
0<516){if(f=128-e|0,f>>>0<=a>>>0)break A;if(A[i+16>>2]=r+(a<<2),i=((e<<4)+i|0)+1088|0,e=r<<3&24,r=-1>>>e^-1,f=A[i>>2]&r,c=r&A[i+4>>2],w=r&A[i+8>>2],u=r&A[i+12>>
2],a)for(r=e^31;b=l<<4,n=b+k|0,B=A[n+4>>2],h=A[n+8>>2],g=A[n+12>>2],b=i+b|0,v=f,f=A[n>>2],A[b>>2]=v|f>>>e,A[b+4>>2]=B>>>e|c,A[b+8>>2]=h>>>e|w,A[b+12>>2]=g>>>e|u,
f=f<<1<<r,c=B<<1<<r,w=h<<1<<r,u=g<<1<<r,l=l+1|0,(l|0)!=(a|0););i=i+(a<<4)|0,A[i>>2]=f,A[i+4>>2]=c,A[i+8>>2]=w,A[i+12>>2]=u;return}t=t-16|0;i:{if(i=e>>>0<=128,i){
if(i)break i;o()}o()}o()}t=t-16|0,f>>>0<a+1>>>0&&o(),o()}function $(i,k,a){var r=0,e=0,f=0,b=0,n=0;r=t-16|0,t=r,e=A[k+4>>2],f=A[k+8>>2],b=A[k+12>>2],n=A[k>>2],k=
U(a,24),A[r>>2]=n<<k,A[r+4>>2]=e<<k,A[r+8>>2]=f<<k,A[r+12>>2]=b<<k,K(i,r,1),A[i+16>>2]=(A[i+16>>2]+a|0)-4,t=r+16|0}function E0(i){var k=0,a=0,r=0,e=0,f=0,b=0,n=0;
r=A[i+16>>2];A:{a=A[i>>2];i:{if(a>>>0<=6){k=(a|0)==1||(a|0)==4?16:32;break i}if(k=42,(a|0)==11||(k=34,a>>>0>10))break i;k=t-16|0,t=k,G[k+3|0]=0,G[k+4|0]=32,G[k+
5|0]=48,G[k+6|0]=64,G[k+7|0]=28,G[k+8|0]=28,G[k+9|0]=32,G[k+10|0]=28,G[k+11|0]=32,G[k+12|0]=48,G[k+13|0]=64,G[k+14|0]=32,G[k+15|0]=64;e:{if(a>>>0<=12){t=k+16|0,
k=Q[a+(k+3|0)|0];break e}t=t-16|0,o()}if(k=k>>>1|0,(k|0)==50)break A;k=50-k|0}a=r>>>2|0,k=(a>>>0)%(k>>>0)|0;i:{if((k|0)!=(a|0)){for(q[i+22>>1]=0,r=0,f=a-k|0,q0(
i,f,0,0),n=i+1088|0;;){if(a=r+f|0,a>>>0>=128)break i;if(a=(a<<4)+n|0,b=A[a+4>>2],e=(r<<4)+n|0,A[e>>2]=A[a>>2],A[e+4>>2]=b,b=A[a+12>>2],A[e+8>>2]=A[a+8>>2],A[e+12>>
2]=b,a=k>>>0>r>>>0,r=r+1|0,!a)break}r=A[i+28>>2],k=f<<2,a=k+A[i+24>>2]|0,r=a>>>0<k>>>0?r+1|0:r,A[i+24>>2]=a,A[i+28>>2]=r,r=A[i+16>>2]-k|0,A[i+16>>2]=r}A[i+8>>2]=
r,A[i+12>>2]=r,A[i+20>>2]=0;return}t=t-16|0,o()}o()}function V(i,k,a){var r=0,e=0,f=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,y=0;c=A[i>>2];A:{if(c>>>0<=6){e=(c|
0)==1||(c|0)==4?16:32,u=A[i+28>>2],w=128;break A}e=42;i:{if((c|0)==11||(e=34,c>>>0>10))break i;r=t-16|0,t=r,G[r+3|0]=0,G[r+4|0]=32,G[r+5|0]=48,G[r+6|0]=64,G[r+7|
0]=28,G[r+8|0]=28,G[r+9|0]=32,G[r+10|0]=28,G[r+11|0]=32,G[r+12|0]=48,G[r+13|0]=64,G[r+14|0]=32,G[r+15|0]=64;e:{if(c>>>0<=12){t=r+16|0,r=Q[c+(r+3|0)|0];break e}t=
t-16|0,o()}e=50-(r>>>1|0)|0}u=A[i+28>>2],w=c>>>0>10?31:6}n=A[i+16>>2],r=A[i+24>>2]+n|0,u=n>>>0>r>>>0?u+1|0:u,l=n>>>2|0;A:{i:{if(n>>>0<=511){B=i+1088|0,f=B+(l<<4)|
0,g=A[f+4>>2],v=A[f+8>>2],y=A[f+12>>2],h=n<<3,b=-1>>>h^-1,w=w<<(h&24^24),A[f>>2]=b&A[f>>2]|w,A[f+4>>2]=w|b&g,A[f+8>>2]=w|b&v,A[f+12>>2]=w|b&y;e:{if(!(!n|x[i+22>>
1]!=(n|0))&&(b=16,T[i+4>>2]>1))break e;if(c>>>0<=6){if(f=l+1|0,b=((f+(e>>>3|0)|0)+e|0)-1&0-e,l>>>0>=b>>>0|b>>>0>128)break i;if(n=(b<<4)+B|0,(f|0)!=(b|0))for(e=(f<<
4)+B|0;A[e+8>>2]=0,A[e+12>>2]=0,A[e>>2]=0,A[e+4>>2]=0,e=e+16|0,(n|0)!=(e|0););if(e=b-2|0,e>>>0>=128)break A;f=(e<<4)+B|0,e=r<<3,r=u<<3|r>>>29,A[f>>2]=r,A[f+4>>2]=
r,A[f+8>>2]=r,A[f+12>>2]=r,A[n-16>>2]=e,A[n-12>>2]=e,A[n-8>>2]=e,A[n-4>>2]=e;break e}if(n>>>0>=508)break A;A[f+24>>2]=0,A[f+28>>2]=0,A[f+16>>2]=0,A[f+20>>2]=0,b=
l+2&254}q0(i,b,k,a),a=A[i+12>>2],k=A[i>>2],k=a>>>(k>>>0>6?3:(k|0)==1||(k|0)==4?2:3)|0,k=(k>>>0>=16?16:k)&30,q[i+20>>1]=(k|0)==x[i+20>>1]?k:0,q[i+22>>1]=0,A[i+16>>
2]=a;return}break A}t=t-16|0;i:{e:{if(f>>>0<=128){if(b>>>0>128)break e;if(f>>>0<=b>>>0)break i;o()}o()}o()}o()}t=t-16|0,o()}function q0(i,k,a,r){var e=0,f=0,b=0,
n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,y=0,s=0,Y=0,C=0,E=0,M=0,m=0,I=0,F=0,Z=0,D=0,L=0,H=0,z=0,J=0,d=0,j=0,P=0,R=0,S=0,X=0,_=0,a0=0,n0=0,c0=0,w0=0,o0=0,u0=0,l0=0,B0=0,
v0=0,y0=0,G0=0,Q0=0,s0=0,Y0=0;s=A[i>>2];A:{i:{for(;;){e:{if(s>>>0<=6){f:switch(s-1|0){case 0:case 3:for(B=0,e=x[i+20>>1],s=3456,E=i+32|0,j=R&3,f=E+(j<<2)|0,b=i+
3456|0,Z=b;A[Z>>2]=A[f+(B<<4)>>2],s=s+4|0,Z=s+i|0,B=B+1|0,(s|0)!=3488;);g=i+3136|0,D=i+3488|0,H=i+1088|0,z=j<<2,C=z+i|0,B=0;r:{for(;;){if((B|0)==128)break A;f=((B<<
4)+H|0)+z|0,A[i+3136>>2]=A[f>>2],A[i+3140>>2]=A[f+16>>2],A[i+3144>>2]=A[f+32>>2],A[i+3148>>2]=A[f+48>>2],A[i+3152>>2]=A[f+64>>2],A[i+3156>>2]=A[f+80>>2],A[i+3160>>
2]=A[f+96>>2],A[i+3164>>2]=A[f+112>>2],A[i+3168>>2]=A[f+128>>2],A[i+3172>>2]=A[f+144>>2],A[i+3176>>2]=A[f+160>>2],A[i+3180>>2]=A[f+176>>2],A[i+3184>>2]=A[f+192>>
2],A[i+3188>>2]=A[f+208>>2],A[i+3192>>2]=A[f+224>>2],A[i+3196>>2]=A[f+240>>2],f=A[b+4>>2],A[D>>2]=A[b>>2],A[D+4>>2]=f,f=A[b+12>>2],A[D+8>>2]=A[b+8>>2],A[D+12>>2]=
f,f=A[b+20>>2],A[D+16>>2]=A[b+16>>2],A[D+20>>2]=f,f=A[b+28>>2],A[D+24>>2]=A[b+24>>2],A[D+28>>2]=f,s=0,e?(A[i+3488>>2]=A[C+832>>2],A[i+3492>>2]=A[C+848>>2],A[i+3496>>
2]=A[C+864>>2],A[i+3500>>2]=A[C+880>>2],A[i+3504>>2]=A[C+896>>2],A[i+3508>>2]=A[C+912>>2],A[i+3512>>2]=A[C+928>>2],A[i+3516>>2]=A[C+944>>2]):e=0,w=A[g+352>>2],y=
A[g+356>>2],u=A[g+360>>2],c=A[g+364>>2],n=A[g+368>>2],m=A[g+372>>2],h=A[g+376>>2],M=A[g+380>>2];k:{if(e>>>0>15){Z=h,f=c,e=u;break k}for(v=e>>>1|0;Y=v<<3,l=Y+g|0,
I=(A[l>>2]+A[Y+3664>>2]|0)+M|0,Z=n,n=n^((n&16383)<<18|(n&-16384)>>>14),e=w,w=e^((e&511)<<23|(e&-512)>>>9),M=m,n=((n&31)<<27|(n&-32)>>>5)^Z,n=(((M^h)&Z^h)+I|0)+((n&
63)<<26|(n&-64)>>>6)|0,w=((w&2047)<<21|(w&-2048)>>>11)^e,m=(w&3)<<30|(w&-4)>>>2,f=y,w=f|e,F=e&f,y=n+(m+(w&u|F)|0)|0,A[l+384>>2]=y,m=n+c|0,n=m^((m&16383)<<18|(m&
-16384)>>>14),n=((n&31)<<27|(n&-32)>>>5)^m,c=(((A[l+4>>2]+A[Y+3668>>2]|0)+h|0)+((M^Z)&m^M)|0)+((n&63)<<26|(n&-64)>>>6)|0,n=c+u|0,h=((y&511)<<23|(y&-512)>>>9)^y,
h=((h&2047)<<21|(h&-2048)>>>11)^y,w=c+(((h&3)<<30|(h&-4)>>>2)+(F|w&y)|0)|0,A[l+388>>2]=w,h=Z,c=f,u=e,v=v+1|0,(v|0)!=8;);}for(c=0;Y=c<<3,v=Y+g|0,l=A[v+4>>2],h=l^
((l&2047)<<21|(l&-2048)>>>11),L=A[v+36>>2]+(A[v>>2]+(((h&127)<<25|(h&-128)>>>7)^l>>>3)|0)|0,h=A[v+56>>2],u=((h&3)<<30|(h&-4)>>>2)^h,h=L+(((u&131071)<<15|(u&-131072)>>>
17)^h>>>10)|0,A[v+64>>2]=h,I=(h+A[Y+3728>>2]|0)+M|0,h=w,w=w^((w&511)<<23|(w&-512)>>>9),w=((w&2047)<<21|(w&-2048)>>>11)^h,u=y,F=h|u,L=u&h,y=((w&3)<<30|(w&-4)>>>2)+
(F&e|L)|0,M=m,w=((n&16383)<<18|(n&-16384)>>>14)^n,w=((w&31)<<27|(w&-32)>>>5)^n,m=(((M^Z)&n^Z)+I|0)+((w&63)<<26|(w&-64)>>>6)|0,y=y+m|0,A[v+384>>2]=y,P=l,w=A[v+8>>
2],l=((w&2047)<<21|(w&-2048)>>>11)^w,P=A[v+40>>2]+(P+(((l&127)<<25|(l&-128)>>>7)^w>>>3)|0)|0,w=A[v+60>>2],l=((w&3)<<30|(w&-4)>>>2)^w,w=P+(((l&131071)<<15|(l&-131072)>>>
17)^w>>>10)|0,A[v+68>>2]=w,m=f+m|0,f=m^((m&16383)<<18|(m&-16384)>>>14),l=e,w=(w+A[Y+3732>>2]|0)+Z|0,Z=n,e=((f&31)<<27|(f&-32)>>>5)^m,e=(w+((n^M)&m^M)|0)+((e&63)<<
26|(e&-64)>>>6)|0,n=l+e|0,f=((y&511)<<23|(y&-512)>>>9)^y,f=((f&2047)<<21|(f&-2048)>>>11)^y,w=e+(((f&3)<<30|(f&-4)>>>2)+(L|y&F)|0)|0,A[v+388>>2]=w,f=u,e=h,c=c+1|
0,(c|0)!=24;);if(A[g+352>>2]=w,A[g+356>>2]=y,A[g+360>>2]=e,A[g+364>>2]=f,A[g+368>>2]=n,A[g+372>>2]=m,A[g+376>>2]=Z,A[g+380>>2]=M,A[i+3456>>2]=A[i+3456>>2]+A[i+3488>>
2],A[i+3460>>2]=A[i+3460>>2]+A[i+3492>>2],A[i+3464>>2]=A[i+3464>>2]+A[i+3496>>2],A[i+3468>>2]=A[i+3468>>2]+A[i+3500>>2],A[i+3472>>2]=A[i+3472>>2]+A[i+3504>>2],A[i+
3476>>2]=A[i+3476>>2]+A[i+3508>>2],A[i+3480>>2]=A[i+3480>>2]+A[i+3512>>2],A[i+3484>>2]=A[i+3484>>2]+A[i+3516>>2],e=0,B=B+16|0,!(B>>>0<k>>>0))break}k:{if(e=a?r:8,
e)for(f=(j<<2)+(a||E)|0,n=e>>>0>8;;){if(n)break k;if(A[f+(s<<4)>>2]=A[(s<<2)+b>>2],s=s+1|0,(e|0)==(s|0))break}break r}break A}break e;default:break f}for(Z=0,y=
x[i+20>>1],s=3776,w0=i+32|0,n0=R&3,f=n0<<2,c0=i+3776|0,B=c0;n=f+(w0+(Z<<5)|0)|0,e=A[n>>2],A[B>>2]=A[n+16>>2],A[B+4>>2]=e,s=s+8|0,B=s+i|0,Z=Z+1|0,(s|0)!=3840;);I=
i+3136|0,v0=i+3840|0,y0=i+1088|0,o0=n0<<2,J=o0+i|0,G0=J+1024|0,Q0=J+1040|0,s0=J+1056|0,Y0=J+1072|0,Z=0;f:{r:{for(;;){if((Z|0)==128)break A;f=o0+(y0+(Z<<4)|0)|0,
e=A[f>>2],n=0,A[i+3136>>2]=n|A[f+16>>2],A[i+3140>>2]=e,e=A[f+32>>2],A[i+3144>>2]=A[f+48>>2],A[i+3148>>2]=e,e=A[f+64>>2],A[i+3152>>2]=A[f+80>>2],A[i+3156>>2]=e,e=
A[f+96>>2],A[i+3160>>2]=A[f+112>>2],A[i+3164>>2]=e,e=A[f+128>>2],A[i+3168>>2]=A[f+144>>2],A[i+3172>>2]=e,e=A[f+160>>2],A[i+3176>>2]=A[f+176>>2],A[i+3180>>2]=e,e=
A[f+192>>2],A[i+3184>>2]=A[f+208>>2],A[i+3188>>2]=e,e=A[f+224>>2],A[i+3192>>2]=A[f+240>>2],A[i+3196>>2]=e,e=A[f+256>>2],A[i+3200>>2]=A[f+272>>2],A[i+3204>>2]=e,
e=A[f+288>>2],A[i+3208>>2]=A[f+304>>2],A[i+3212>>2]=e,e=A[f+320>>2],A[i+3216>>2]=A[f+336>>2],A[i+3220>>2]=e,e=A[f+352>>2],A[i+3224>>2]=A[f+368>>2],A[i+3228>>2]=
e,e=A[f+384>>2],A[i+3232>>2]=A[f+400>>2],A[i+3236>>2]=e,e=A[f+416>>2],A[i+3240>>2]=A[f+432>>2],A[i+3244>>2]=e,e=A[f+448>>2],A[i+3248>>2]=A[f+464>>2],A[i+3252>>2]=
e,e=A[f+480>>2],A[i+3256>>2]=A[f+496>>2],A[i+3260>>2]=e,W(v0,c0,64),e=0,y&&(e=A[J+832>>2],A[i+3840>>2]=A[J+848>>2],A[i+3844>>2]=e,e=A[J+864>>2],A[i+3848>>2]=A[J+
880>>2],A[i+3852>>2]=e,e=A[J+896>>2],A[i+3856>>2]=A[J+912>>2],A[i+3860>>2]=e,e=A[J+928>>2],A[i+3864>>2]=A[J+944>>2],A[i+3868>>2]=e,e=A[J+960>>2],A[i+3872>>2]=A[J+
976>>2],A[i+3876>>2]=e,e=A[J+992>>2],A[i+3880>>2]=A[J+1008>>2],A[i+3884>>2]=e,e=A[G0>>2],A[i+3888>>2]=A[Q0>>2],A[i+3892>>2]=e,e=A[s0>>2],A[i+3896>>2]=A[Y0>>2],A[i+
3900>>2]=e,e=y),b=A[I+704>>2],v=A[I+708>>2],w=A[I+712>>2],M=A[I+716>>2],Y=A[I+720>>2],H=A[I+724>>2],z=A[I+728>>2],F=A[I+732>>2],g=A[I+736>>2],C=A[I+740>>2],B=A[I+
744>>2],u=A[I+748>>2],l=A[I+752>>2],E=A[I+756>>2],m=A[I+760>>2],s=A[I+764>>2];k:{if(e>>>0>15){c=l,h=E,j=z,D=F,f=Y,n=H;break k}for(y=e>>>1|0;d=y<<4,L=d+I|0,n=A[d+
3024>>2],f=A[L>>2]+n|0,e=A[L+4>>2]+A[d+3028>>2]|0,e=(f>>>0<n>>>0?e+1|0:e)+s|0,h=C,s=u,c=f,f=f+m|0,e=(h&(E^u)^E)+(c>>>0>f>>>0?e+1|0:e)|0,c=g,m=B,n=c&(l^B)^l,f=n+
f|0,D=f,n=f>>>0<n>>>0?e+1|0:e,f=((c&8388607)<<9|h>>>23)^h,u=((h&8388607)<<9|(c&-8388608)>>>23)^c,B=(u&15)<<28,g=((f&15)<<28|(u&-16)>>>4)^c,f=(f>>>4|B)^h,u=(g&16383)<<
18,e=f>>>14|0,f=(f&16383)<<18|(g&-16384)>>>14,B=f+D|0,e=(e|u)+n|0,u=f>>>0>B>>>0?e+1|0:e,f=b,b=(f&31)<<27,n=v,v=((n&31)<<27|(f&-32)>>>5)^f,b=(n>>>5|b)^n,g=(v&63)<<
26,v=((b&63)<<26|(v&-64)>>>6)^f,b=(b>>>6|g)^n,g=(v&268435455)<<4,D=M,S=M&n,j=w,P=w&f,X=f|w,M=P|X&Y,w=M+((b&268435455)<<4|(v&-268435456)>>>28)|0,_=n|D,e=(b>>>28|
g)+(_&H|S)|0,e=(w>>>0<M>>>0?e+1|0:e)+u|0,b=w,w=w+B|0,e=b>>>0>w>>>0?e+1|0:e,A[L+768>>2]=w,M=e,A[L+772>>2]=e,g=A[d+3032>>2],b=g+A[L+8>>2]|0,e=A[L+12>>2]+A[d+3036>>
2]|0,e=(b>>>0<g>>>0?e+1|0:e)+E|0,E=b,b=b+l|0,e=E>>>0>b>>>0?e+1|0:e,g=b,b=e,e=u+F|0,l=B,B=B+z|0,u=l>>>0>B>>>0?e+1|0:e,e=(u&(h^s)^s)+b|0,v=(c^m)&B^m,g=v+g|0,l=g,g=
v>>>0>l>>>0?e+1|0:e,b=((B&8388607)<<9|u>>>23)^u,C=((u&8388607)<<9|(B&-8388608)>>>23)^B,v=(C&15)<<28,C=((b&15)<<28|(C&-16)>>>4)^B,b=(b>>>4|v)^u,v=(C&16383)<<18,e=
b>>>14|0,C=(b&16383)<<18|(C&-16384)>>>14,b=C+l|0,e=(e|v)+g|0,v=b>>>0<C>>>0?e+1|0:e,e=v+H|0,g=b+Y|0,C=g>>>0<b>>>0?e+1|0:e,l=b,b=((w&31)<<27|M>>>5)^M,E=((M&31)<<27|
(w&-32)>>>5)^w,Y=(E&63)<<26,E=((b&63)<<26|(E&-64)>>>6)^w,b=(b>>>6|Y)^M,Y=(E&268435455)<<4,e=b>>>28|0,b=(b&268435455)<<4|(E&-268435456)>>>28,E=w&X|P,b=b+E|0,e=(e|
Y)+(M&_|S)|0,e=(b>>>0<E>>>0?e+1|0:e)+v|0,E=b,b=b+l|0,e=E>>>0>b>>>0?e+1|0:e,A[L+776>>2]=b,v=e,A[L+780>>2]=e,e=y+1|0,y=e,l=c,E=h,z=j,F=D,Y=f,H=n,(e|0)!=8;);}for(y=
0;S=y<<4,F=S+I|0,L=A[F+72>>2],e=A[F+12>>2],H=A[F+8>>2],l=e,z=H^((e&127)<<25|(H&-128)>>>7),Y=((H&127)<<25|e>>>7)^e,E=(z&1)<<31,e=Y>>>1|0,Y=(Y&1)<<31|(z&-2)>>>1,E=
e|E,z=l,e=l>>>7|0,Y=((l&127)<<25|H>>>7)^Y,l=Y+A[F>>2]|0,e=A[F+4>>2]+(e^E)|0,e=A[F+76>>2]+(l>>>0<Y>>>0?e+1|0:e)|0,E=l,l=l+L|0,e=E>>>0>l>>>0?e+1|0:e,X=l,L=e,e=A[F+
116>>2],Y=A[F+112>>2],d=Y<<22,l=e,E=(e&1023)<<22|Y>>>10,E=e^E,P=((e&-1024)>>>10|d)^Y,d=(P&524287)<<13,e=E>>>19|0,E=(E&524287)<<13|(P&-524288)>>>19,d=e|d,e=l>>>6|
0,Y=((l&63)<<26|Y>>>6)^E,l=Y+X|0,e=(e^d)+L|0,A[F+128>>2]=l,e=l>>>0<Y>>>0?e+1|0:e,A[F+132>>2]=e,Y=A[S+3152>>2],l=Y+l|0,e=A[S+3156>>2]+e|0,e=(l>>>0<Y>>>0?e+1|0:e)+
s|0,s=l+m|0,e=s>>>0<l>>>0?e+1|0:e,m=B,l=(c^B)&g^c,B=l+s|0,s=u,e=((h^u)&C^h)+e|0,E=B,u=B>>>0<l>>>0?e+1|0:e,P=g,L=C,B=((g&8388607)<<9|C>>>23)^C,Y=((C&8388607)<<9|
(g&-8388608)>>>23)^g,l=(Y&15)<<28,Y=((B&15)<<28|(Y&-16)>>>4)^g,B=(B>>>4|l)^C,g=(Y&16383)<<18,e=B>>>14|0,C=(B&16383)<<18|(Y&-16384)>>>14,B=C+E|0,e=(e|g)+u|0,g=B>>>
0<C>>>0?e+1|0:e,l=v,u=((b&31)<<27|v>>>5)^v,C=((v&31)<<27|(b&-32)>>>5)^b,v=(C&63)<<26,Y=b,C=b^((u&63)<<26|(C&-64)>>>6),u=l^(u>>>6|v),b=(C&268435455)<<4,d=M,_=M&l,
E=w,X=w&Y,u0=w|Y,M=X|u0&f,w=M+((u&268435455)<<4|(C&-268435456)>>>28)|0,l0=l|d,e=(u>>>28|b)+(l0&n|_)|0,e=(w>>>0<M>>>0?e+1|0:e)+g|0,u=w,w=w+B|0,e=u>>>0>w>>>0?e+1|
0:e,A[F+768>>2]=w,M=e,A[F+772>>2]=e,e=A[F+20>>2],B0=e>>>7|0,b=A[F+16>>2],v=e^(B0|(b&127)<<25),u=(e&127)<<25,a0=(u|(b&-128)>>>7)^b,C=(a0&1)<<31,e=v>>>1|0,b=((v&1)<<
31|(a0&-2)>>>1)^(b>>>7|u),u=b+H|0,e=(B0^(e|C))+z|0,e=A[F+84>>2]+(b>>>0>u>>>0?e+1|0:e)|0,b=u,u=u+A[F+80>>2]|0,e=b>>>0>u>>>0?e+1|0:e,a0=u,C=e,e=A[F+124>>2],b=A[F+
120>>2],H=b<<22,u=e,v=(e&1023)<<22|b>>>10,v=e^v,z=((e&-1024)>>>10|H)^b,H=(z&524287)<<13,e=v>>>19|0,v=(v&524287)<<13|(z&-524288)>>>19,H=e|H,e=u>>>6|0,b=((u&63)<<
26|b>>>6)^v,u=b+a0|0,e=(e^H)+C|0,A[F+136>>2]=u,e=b>>>0>u>>>0?e+1|0:e,A[F+140>>2]=e,b=f,f=u,u=A[S+3160>>2],f=f+u|0,e=A[S+3164>>2]+e|0,e=(f>>>0<u>>>0?e+1|0:e)+h|0,
u=f,f=f+c|0,e=u>>>0>f>>>0?e+1|0:e,c=f,f=e,e=g+D|0,u=B,B=B+j|0,u=u>>>0>B>>>0?e+1|0:e,e=(u&(s^L)^s)+f|0,h=(m^P)&B^m,c=h+c|0,v=c,c=c>>>0<h>>>0?e+1|0:e,f=((B&8388607)<<
9|u>>>23)^u,g=((u&8388607)<<9|(B&-8388608)>>>23)^B,h=(g&15)<<28,g=((f&15)<<28|(g&-16)>>>4)^B,f=(f>>>4|h)^u,h=(g&16383)<<18,e=f>>>14|0,g=(f&16383)<<18|(g&-16384)>>>
14,f=g+v|0,e=(e|h)+c|0,c=n,n=f>>>0<g>>>0?e+1|0:e,e=c+n|0,g=f+b|0,C=g>>>0<f>>>0?e+1|0:e,c=f,f=((w&31)<<27|M>>>5)^M,b=((M&31)<<27|(w&-32)>>>5)^w,h=(b&63)<<26,b=((f&
63)<<26|(b&-64)>>>6)^w,f=(f>>>6|h)^M,h=(b&268435455)<<4,e=f>>>28|0,f=(f&268435455)<<4|(b&-268435456)>>>28,b=w&u0|X,f=f+b|0,e=(e|h)+(M&l0|_)|0,e=(f>>>0<b>>>0?e+1|
0:e)+n|0,b=f+c|0,e=b>>>0<f>>>0?e+1|0:e,A[F+776>>2]=b,v=e,A[F+780>>2]=e,c=P,h=L,j=E,D=d,f=Y,n=l,e=y+1|0,y=e,(e|0)!=32;);if(A[I+704>>2]=b,A[I+708>>2]=v,A[I+712>>2]=
w,A[I+716>>2]=M,A[I+720>>2]=f,A[I+724>>2]=n,A[I+728>>2]=E,A[I+732>>2]=D,A[I+736>>2]=g,A[I+740>>2]=C,A[I+744>>2]=B,A[I+748>>2]=u,A[I+752>>2]=c,A[I+756>>2]=h,A[I+
760>>2]=m,A[I+764>>2]=s,e=A[i+3780>>2]+A[i+3844>>2]|0,n=A[i+3840>>2],f=n+A[i+3776>>2]|0,A[i+3776>>2]=f,A[i+3780>>2]=f>>>0<n>>>0?e+1|0:e,f=i,c=A[f+3848>>2],n=A[f+
3784>>2]+c|0,e=A[f+3788>>2]+A[f+3852>>2]|0,A[f+3784>>2]=n,A[f+3788>>2]=n>>>0<c>>>0?e+1|0:e,e=A[f+3796>>2]+A[f+3860>>2]|0,c=A[f+3856>>2],n=c+A[f+3792>>2]|0,A[f+3792>>
2]=n,A[f+3796>>2]=n>>>0<c>>>0?e+1|0:e,e=A[f+3804>>2]+A[f+3868>>2]|0,c=A[f+3864>>2],n=c+A[f+3800>>2]|0,A[f+3800>>2]=n,A[f+3804>>2]=n>>>0<c>>>0?e+1|0:e,e=A[f+3812>>
2]+A[f+3876>>2]|0,c=A[f+3872>>2],n=c+A[f+3808>>2]|0,A[f+3808>>2]=n,A[f+3812>>2]=n>>>0<c>>>0?e+1|0:e,e=A[f+3820>>2]+A[f+3884>>2]|0,c=A[f+3880>>2],n=c+A[f+3816>>2]|
0,A[f+3816>>2]=n,A[f+3820>>2]=n>>>0<c>>>0?e+1|0:e,e=A[f+3828>>2]+A[f+3892>>2]|0,c=A[f+3888>>2],n=c+A[f+3824>>2]|0,A[f+3824>>2]=n,A[f+3828>>2]=n>>>0<c>>>0?e+1|0:
e,e=A[f+3836>>2]+A[f+3900>>2]|0,n=A[f+3896>>2],f=n+A[f+3832>>2]|0,A[i+3832>>2]=f,A[i+3836>>2]=f>>>0<n>>>0?e+1|0:e,y=0,Z=Z+32|0,!(Z>>>0<k>>>0))break}k:{if(f=a?r:
16,c=f>>>1|0,c)for(h=a||w0,B=0,w=n0<<2;;){if((B|0)==8)break k;if(n=B<<1,n>>>0>f>>>0)break r;if((f|0)==(n|0)||(m=c0+(B<<3)|0,e=A[m>>2],M=w+(h+(n<<4)|0)|0,A[M>>2]=
A[m+4>>2],(f|0)==(n|1)))break A;if(A[M+16>>2]=e,B=B+1|0,(c|0)==(B|0))break}break f}break A}t=t-16|0;r:{if(i=f>>>0>=n>>>0,i){if(i)break r;o()}o()}o()}break e}s=k,
Z=a,B=r,f=A[i>>2];f:{if(f>>>0<=6){u=(f|0)==1||(f|0)==4?16:32;break f}if(u=42,(f|0)==11||(u=34,f>>>0>10))break f;e=t-16|0,t=e,G[e+3|0]=0,G[e+4|0]=32,G[e+5|0]=48,
G[e+6|0]=64,G[e+7|0]=28,G[e+8|0]=28,G[e+9|0]=32,G[e+10|0]=28,G[e+11|0]=32,G[e+12|0]=48,G[e+13|0]=64,G[e+14|0]=32,G[e+15|0]=64;r:{if(f>>>0<=12){t=e+16|0,e=Q[f+(e+
3|0)|0];break r}break A}u=50-(e>>>1|0)|0}y=3136,v=i+3136|0;f:{if(!(A[i+24>>2]|A[i+28>>2])){for(;;)if(N(i+y|0,0,40),y=y+40|0,(y|0)==3336)break f}for(f=i+32|0,y=0,
n=(R&3)<<2;c=n+(f+(y<<5)|0)|0,e=A[c>>2],h=v+(y<<3)|0,A[h>>2]=A[c+16>>2],A[h+4>>2]=e,y=y+1|0,(y|0)!=25;);}f:{if(s>>>0<129){r:{k:{if(s)for(m=i+1088|0,E=(u>>>1|0)-
1|0,D=v+(E<<3)|0,M=R&3,H=M<<2;;){if(l=u>>>0>s>>>0?s:u,e=l>>>1|0,e)for(z=e>>>0>=25?25:e,y=0;;){for(j=v+(y<<3)|0,f=j,b=A[f>>2],I=A[f+4>>2],f=H+((y<<5)+m|0)|0,e=A[f>>
2],g=A[f+16>>2],w=e,f=0,n=0,c=0,h=0;L=c,c=g,Y=f<<3,C=56-Y|0,e=C&31,(C&63)>>>0>=32?e=w>>>e|0:e=((1<<e)-1&w)<<32-e|c>>>e,C=e&255,c=Y&31,(Y&63)>>>0>=32?(e=C<<c,c=0):
(e=(1<<c)-1&C>>>32-c,c=C<<c),c=L|c,h=e|h,e=n,f=f+1|0,e=f?e:e+1|0,n=e,!!((f|0)!=8|e););if(A[j>>2]=b^c,A[j+4>>2]=h^I,y=y+1|0,(z|0)==(y|0))break}if(s=s-l|0,!(s|!Z)){
if(E>>>0<=24){f=A[D+4>>2]^-2147483648,A[D>>2]=A[D>>2],A[D+4>>2]=f,N0(v,B>>>0<11);break k}break A}if(m=(l<<4)+m|0,N0(v,0),!s)break}if(!Z)break r;M=R&3}for(;;){if(b=
u>>>0>B>>>0?B:u,B=B-b|0,e=b>>>1|0,e)for(D=e>>>0>=25?25:e,y=0;;){for(e=v+(y<<3)|0,w=A[e>>2],m=A[e+4>>2],f=0,n=0,c=0,h=0;l=c,c=w,g=f<<3,s=56-g|0,e=s&31,(s&63)>>>0>=
32?e=m>>>e|0:e=((1<<e)-1&m)<<32-e|c>>>e,s=e&255,c=g&31,(g&63)>>>0>=32?(e=s<<c,c=0):(e=(1<<c)-1&s>>>32-c,c=s<<c),c=l|c,h=e|h,e=n,f=f+1|0,e=f?e:e+1|0,n=e,!!((f|0)!=
8|e););if(e=((y<<5)+Z|0)+(M<<2)|0,A[e>>2]=h,A[e+16>>2]=c,y=y+1|0,(D|0)==(y|0))break}if(!B)break f;Z=(b<<4)+Z|0,N0(v,0)}}for(f=i+32|0,y=0,n=(R&3)<<2;c=v+(y<<3)|0,
e=A[c>>2],h=n+(f+(y<<5)|0)|0,A[h>>2]=A[c+4>>2],A[h+16>>2]=e,e=y+1|0,y=e,(e|0)!=25;);break f}t=t-16|0,s>>>0>128&&o(),o()}}if(s=A[i>>2],s-11>>>0>=4294967292){e=t-
16|0,t=e,G[e+3|0]=0,G[e+4|0]=32,G[e+5|0]=48,G[e+6|0]=64,G[e+7|0]=28,G[e+8|0]=28,G[e+9|0]=32,G[e+10|0]=28,G[e+11|0]=32,G[e+12|0]=48,G[e+13|0]=64,G[e+14|0]=32,G[e+
15|0]=64;e:{if(s>>>0<=12){t=e+16|0,e=Q[(e+3|0)+s|0];break e}break A}if((e&254)==100)break i}if(R=R+1|0,!(R>>>0<T[i+4>>2]))break}return}o()}t=t-16|0,o()}function N0(i,k){
for(var a=0,r=0,e=0,f=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,y=0,s=0,Y=0,C=0,E=0,M=0,m=0,I=0,F=0,Z=0,D=0,L=0,H=0,z=0,J=0,d=0,j=0,P=0,R=0,S=0,X=0,_=0,a0=0,n0=0,
c0=0,w0=0,o0=0,u0=0,l0=0,B0=0,v0=0,y0=0,G0=0,Q0=0,s0=0,Y0=0,d0=0,j0=0,P0=0,$0=0,_0=0,A2=0,i2=0,e2=0,f2=0,a2=0,r2=0,b2=0,k2=0,n2=0,c2=0,t2=0,w2=0;a=i+f|0,y=A[a>>
2]^y,v=A[a+4>>2]^v,w=A[a+8>>2]^w,h=A[a+12>>2]^h,F=A[a+16>>2]^F,m=A[a+20>>2]^m,Z=A[a+24>>2]^Z,s=A[a+28>>2]^s,g=A[a+32>>2]^g,C=A[a+36>>2]^C,f=f+40|0,(f|0)!=200;);
for(e=i+200|0,l=A[i+144>>2],I=A[i+148>>2],r=A[i+192>>2],Y=A[i+196>>2];;){A:{if(B=w,f=Z,L=w^(f<<1|(s&-2147483648)>>>31),b=i,u=L^A[i+96>>2],n=h,M=n^((s&2147483647)<<
1|f>>>31),f=M^A[i+100>>2],i=(u&2097151)<<11,a=f>>>21|0,f=(f&2097151)<<11|(u&-2097152)>>>21,u=i|a,E=u,c=F,a=(m&2147483647)<<1|c>>>31,H=(c<<1|(m&-2147483648)>>>31)^
y,w=H^A[b+48>>2],h=v,z=a^h,a=z^A[b+52>>2],i=(w&1048575)<<12,c=a,a=a>>>20|0,c=(c&1048575)<<12|(w&-1048576)>>>20,i=i|a,v=i,_=A[X+4172>>2]^(i^-1)&u,u=B,B=u<<1,w=C,
J=w^((n&2147483647)<<1|u>>>31),C=J^A[b+4>>2],i=C^_,$0=i,d=((n&-2147483648)>>>31|B)^g,D=d^A[b>>2],a0=D^(A[X+4168>>2]^(c^-1)&f),A[e>>2]=a0,A[e+4>>2]=i,i=(w&2147483647)<<
1|g>>>31,j=(g<<1|(w&-2147483648)>>>31)^F,n=j^l,P=i^m,i=P^I,a=(i&2047)<<21|n>>>11,I=n<<21|(i&-2048)>>>11,n0=I&(f^-1)^c,B=v,v=a,i=B^a&(E^-1),_0=i,A[e+8>>2]=n0,A[e+
12>>2]=i,n=f,w=y,i=(h&2147483647)<<1|w>>>31,R=(w<<1|(h&-2147483648)>>>31)^Z,l=R^r,S=i^s,i=S^Y,r=l,a=(i&262143)<<14|r>>>18,f=r<<14|(i&-262144)>>>18,c0=f&(I^-1)^n,
i=a&(v^-1)^E,A2=i,A[e+16>>2]=c0,A[e+20>>2]=i,i=(a^-1)&C^v,i2=i,w0=(f^-1)&D^I,A[e+24>>2]=w0,A[e+28>>2]=i,i=(C^-1)&B^a,e2=i,o0=(D^-1)&c^f,A[e+32>>2]=o0,A[e+36>>2]=
i,k&&(u0|0)==23)break A;if(u0=u0+1|0,c=A[b+128>>2],g=A[b+132>>2],B=A[b+176>>2],h=A[b+180>>2],i=P^A[b+28>>2],r=j^A[b+24>>2],a=(i&15)<<28|r>>>4,n=r<<28|(i&-16)>>>
4,l=a,v=a,i=J^A[b+84>>2],r=d^A[b+80>>2],a=(i&536870911)<<3|r>>>29,f=r<<3|(i&-536870912)>>>29,r=a,w=a,i=S^A[b+76>>2],y=R^A[b+72>>2],a=(i&4095)<<20|y>>>12,u=y<<20|
(i&-4096)>>>12,i=a,a=(i^-1)&r^l,f2=a,l0=(u^-1)&f^n,A[e+40>>2]=l0,A[e+44>>2]=a,l=i,i=g^z,c=c^H,a=(c&524287)<<13,r=i,i=i>>>19|0,y=(r&524287)<<13|(c&-524288)>>>19,
B0=y&(f^-1)^u,g=i|a,i=g&(w^-1)^l,a2=i,A[e+48>>2]=B0,A[e+52>>2]=i,r=f,f=w,c=B^L,a=(c&7)<<29,B=h^M,i=B>>>3|0,w=r,r=(B&7)<<29|(c&-8)>>>3,v0=w^r&(y^-1),a=i|a,i=a&(g^
-1)^f,r2=i,A[e+56>>2]=v0,A[e+60>>2]=i,i=(a^-1)&v^g,b2=i,y0=(r^-1)&n^y,A[e+64>>2]=y0,A[e+68>>2]=i,i=(v^-1)&l^a,k2=i,G0=(n^-1)&u^r,A[e+72>>2]=G0,A[e+76>>2]=i,B=A[b+
152>>2],h=A[b+156>>2],n=A[b+160>>2],g=A[b+164>>2],i=z^A[b+12>>2],r=H^A[b+8>>2],a=(i&2147483647)<<1|r>>>31,u=r<<1|(i&-2147483648)>>>31,l=a,v=a,i=P^A[b+108>>2],r=
j^A[b+104>>2],a=(i&127)<<25|r>>>7,f=r<<25|(i&-128)>>>7,r=a,c=a,i=M^A[b+60>>2],y=L^A[b+56>>2],a=(i&67108863)<<6|y>>>26,w=y<<6|(i&-67108864)>>>26,i=a,a=(i^-1)&r^l,
n2=a,Q0=(w^-1)&f^u,A[e+80>>2]=Q0,A[e+84>>2]=a,l=w,r=i,i=h^S,B=B^R,a=(i&16777215)<<8|B>>>24,h=B<<8|(i&-16777216)>>>24,s0=h&(f^-1)^l,w=a,i=a&(c^-1)^r,c2=i,A[e+88>>
2]=s0,A[e+92>>2]=i,i=f,f=c,a=g^J,c=a,n=n^d,a=(a&16383)<<18|n>>>14,n=n<<18|(c&-16384)>>>14,Y0=n&(h^-1)^i,i=a&(w^-1)^f,m=i,A[e+96>>2]=Y0,A[e+100>>2]=i,i=(a^-1)&v^
w,t2=i,d0=(n^-1)&u^h,A[e+104>>2]=d0,A[e+108>>2]=i,i=(v^-1)&r^a,w2=i,D=(u^-1)&l^n,A[e+112>>2]=D,A[e+116>>2]=i,w=A[b+136>>2],E=A[b+140>>2],c=A[b+184>>2],y=A[b+188>>
2],i=S^A[b+36>>2],r=R^A[b+32>>2],a=(i&31)<<27|r>>>5,B=r<<27|(i&-32)>>>5,l=a,Y=a,i=z^A[b+92>>2],r=H^A[b+88>>2],a=(i&4194303)<<10|r>>>22,f=r<<10|(i&-4194304)>>>22,
r=a,g=a,n=d^A[b+40>>2],a=(n&268435455)<<4,u=J^A[b+44>>2],i=u>>>28|0,n=(u&268435455)<<4|(n&-268435456)>>>28,i=i|a,u=i,i=(i^-1)&r^l,s=i,v=(n^-1)&f^B,A[e+120>>2]=v,
A[e+124>>2]=i,i=E^M,l=w^L,a=(i&131071)<<15|l>>>17,E=l<<15|(i&-131072)>>>17,j0=E&(f^-1)^n,h=a,i=a&(g^-1)^u,F=i,A[e+128>>2]=j0,A[e+132>>2]=i,c=c^j,a=(c&255)<<24,l=
y^P,i=l>>>8|0,r=(l&255)<<24|(c&-256)>>>8,P0=r&(E^-1)^f,a=i|a,i=a&(h^-1)^g,Z=i,A[e+136>>2]=P0,A[e+140>>2]=i,i=(a^-1)&Y^h,I=i,l=(r^-1)&B^E,A[e+144>>2]=l,A[e+148>>
2]=i,i=(Y^-1)&u^a,_=i,C=(B^-1)&n^r,A[e+152>>2]=C,A[e+156>>2]=i,w=A[b+120>>2],Y=A[b+124>>2],c=A[b+168>>2],E=A[b+172>>2],r=L^A[b+16>>2],a=(r&3)<<30,f=M^A[b+20>>2],
i=f>>>2|0,B=(f&3)<<30|(r&-4)>>>2,u=i|a,M=u,r=R^A[b+112>>2],a=(r&33554431)<<7,f=S^A[b+116>>2],i=f>>>25|0,f=(f&33554431)<<7|(r&-33554432)>>>25,r=i|a,g=r,h=j^A[b+64>>
2],a=(h&511)<<23,n=P^A[b+68>>2],i=n>>>9|0,n=(n&511)<<23|(h&-512)>>>9,i=i|a,r=(i^-1)&r^u,a=(n^-1)&f^B,A[e+160>>2]=a,A[e+164>>2]=r,y=a^(v^(Q0^(a0^l0))),v=r^(s^(n2^
($0^f2))),u=i,w=w^d,i=(w&8388607)<<9,r=Y^J,a=r>>>23|0,s=(r&8388607)<<9|(w&-8388608)>>>23,r=s&(f^-1)^n,A[e+168>>2]=r,Y=i|a,i=Y&(g^-1)^u,A[e+172>>2]=i,w=r^(j0^(s0^
(n0^B0))),h=i^(F^(c2^(_0^a2))),i=E^z,r=i,c=c^H,i=(i&1073741823)<<2|c>>>30,c=c<<2|(r&-1073741824)>>>30,r=c&(s^-1)^f,A[e+176>>2]=r,f=i,i=i&(Y^-1)^g,A[e+180>>2]=i,
F=r^(P0^(Y0^(c0^v0))),m=i^(Z^(m^(A2^r2))),i=(c^-1)&B^s,A[e+184>>2]=i,a=(f^-1)&M^Y,A[e+188>>2]=a,Z=i^(l^(d0^(w0^y0))),s=a^(I^(t2^(i2^b2))),i=(M^-1)&u^f,Y=i,r=(B^
-1)&n^c,A[e+192>>2]=r,A[e+196>>2]=i,g=r^(C^(D^(o0^G0))),C=i^(_^(w2^(e2^k2))),i=e,e=b,X=X+8|0,(X|0)!=192)continue}break}}function s2(i,k){i=i|0,k=k|0;var a=0;A[i+
8>>2]=A[k+5792>>2],a=A[k+5788>>2],A[i>>2]=A[k+5784>>2],A[i+4>>2]=a}function Y2(i,k,a){i=i|0,k=k|0,a=a|0;var r=0,e=0;if(i0(i,T[i+5780>>2]>8?12:1),a){for(e=i+5696|
0,i=0;r=U((i>>>0)%(a>>>0)|0,24)+k|0,k0(e,5,i,A[r>>2],A[r+4>>2]),i=i+1|0,(i|0)!=4;);return}o()}function C2(i,k,a,r,e,f){return i=i|0,k=k|0,a=a|0,r=r|0,e=e|0,f=f|
0,W0(A[i+5788>>2],A[i+5792>>2],a,r,f),1}function W0(i,k,a,r,e){var f=0,b=0,n=0,c=0;A:{i:{if(k>>>0<273){if(i?f=31-U0(i-1^i)|0:f=32,!f)break A;if(c=r<<3,b=(c>>>0)/
(f>>>0)|0,b>>>0>k>>>0)break i;if(D0(a,r,f,0,e,b),f>>>0<=c>>>0)for(r=0;n=((A[(r<<2)+e>>2]^-1)+i|0)+n|0,r=r+1|0,(b|0)!=(r|0););if((k|0)!=(b|0))for(a=k-b<<2,k=(b<<
2)+e|0,r=a+k|0,i=i-1|0,a=f&31;r=r-4|0,A[r>>2]=i&n,n=n>>>a|0,(k|0)!=(r|0););return}t=t-16|0,k>>>0>272&&o(),o()}o()}o()}function E2(i,k,a,r,e){i=i|0,k=k|0,a=a|0,r=
r|0,e=e|0;var f=0,b=0,n=0,c=0,w=0;if(f=t-16|0,t=f,A[i+4>>2]=4,b=A[k+4>>2],A[i+5760>>2]=A[k>>2],A[i+5764>>2]=b,b=A[k+12>>2],A[i+5768>>2]=A[k+8>>2],A[i+5772>>2]=b,
g0(i,i+5696|0,5),$(i,k+16|0,2),A[i+12>>2]=A[i+16>>2],a)for(b=A[k+32>>2],n=A[k+36>>2],c=A[k+40>>2],w=A[k+44>>2],k=0;A[f>>2]=k+b,A[f+4>>2]=k+n,A[f+8>>2]=k+c,A[f+12>>
2]=k+w,$(i,f,1),K(i,r,e),V(i,r,e),k=k+1|0,(a|0)!=(k|0););t=f+16|0}function g0(i,k,a){var r=0,e=0,f=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0;A:{f=x[i+20>>1],b=A[i+8>>2],
r=b>>>2|0;i:{e:{if((f|0)!=(r+a&2147483646)||(e=A[i>>2],e>>>0>6))break e;f:switch(e-1|0){case 0:case 3:break f;default:break e}if(b>>>0>=516)break A;if(e=128-r|0,
e=a>>>0<e>>>0?a:e,f=f-r|0,u=e>>>0<f>>>0?e:f,!u)break i;for(h=((r<<4)+i|0)+1088|0,e=0,f=0,r=0;w=r,r=e<<4,n=r+h|0,c=k+r|0,r=w|A[n>>2]^A[c>>2],l=A[n+4>>2]^A[c+4>>2]|
l,f=A[n+8>>2]^A[c+8>>2]|f,B=A[n+12>>2]^A[c+12>>2]|B,e=e+1|0,(u|0)!=(e|0););if(r=r?0:-2147483648,w=r,r=f?0:-2147483648,(w&r)==-2147483648?r=((l?0:-2147483648)&(B?
0:-2147483648))==-2147483648:r=0,r)break i}A[i+12>>2]=b,A[i+20>>2]=0}A[i+16>>2]=b,K(i,k,a),A[i+12>>2]=A[i+16>>2];return}t=t-16|0;A:{if(i=r>>>0<=128,i){if(i)break A;
o()}o()}o()}function M2(i,k,a,r,e,f){i=i|0,k=k|0,a=a|0,r=r|0,e=e|0,f=f|0;var b=0;A[i+4>>2]=A[k+20>>2],b=A[k+4>>2],A[i+5760>>2]=A[k>>2],A[i+5764>>2]=b,b=A[k+12>>
2],A[i+5768>>2]=A[k+8>>2],A[i+5772>>2]=b,g0(i,i+5696|0,5),$(i,6320,2),e0(i,a,r),V(i,e,f),i0(i,T[i+5780>>2]>8?12:1),T0(i,k,6336),K(i,e,f),V(i,e,f)}function T0(i,k,a){
var r=0,e=0,f=0,b=0,n=0,c=0;r=A[k>>2],e=A[k+4>>2],f=A[k+8>>2],b=A[k+12>>2],n=A[i+5776>>2],c=A[k+16>>2],A[i+4>>2]=A[k+20>>2],k=1<<(U((n>>>0)%5|0,5)-c|0)+5,A[i+5760>>
2]=k+r,A[i+5764>>2]=k+e,A[i+5768>>2]=k+f,A[i+5772>>2]=k+b,g0(i,i+5696|0,5),$(i,a,2)}function m2(i,k,a,r,e,f){i=i|0,k=k|0,a=a|0,r=r|0,e=e|0,f=f|0,T0(i,k,6368),K(
i,a,r),V(i,e,f)}function I2(i,k){i=i|0,k=k|0;var a=0;A[i+8>>2]=A[k+17424>>2],a=A[k+17420>>2],A[i>>2]=A[k+17416>>2],A[i+4>>2]=a}function F2(i,k,a){i=i|0,k=k|0,a=
a|0;var r=0,e=0;a||(t=t-16|0,o()),a=A[k+8>>2],r=A[k+12>>2],e=A[k+16>>2],A[i+17344>>2]=e,A[i+17348>>2]=e,A[i+17352>>2]=e,A[i+17356>>2]=e,A[i+17360>>2]=r,A[i+17364>>
2]=r,A[i+17368>>2]=r,A[i+17372>>2]=r,A[i+17376>>2]=a,A[i+17380>>2]=a,A[i+17384>>2]=a,A[i+17388>>2]=a,a=i+11648|0,H0(a,A[i+17396>>2],A[i+17400>>2],3),e0(a,A[k>>2],
A[k+4>>2]),H0(i+256|0,A[i+17396>>2],A[i+17400>>2],0),H0(i+5952|0,A[i+17396>>2],A[i+17400>>2],1),A[i+268>>2]=A[i+272>>2],A[i+5964>>2]=A[i+5968>>2]}function H0(i,k,a,r){
var e=0,f=0;if(e=t-256|0,t=e,i0(i,k),N(e,0,256),f=(a|0)==24?1:a>>>2|0,k=f-1|0,k>>>0<=15){k=(k<<4)+e|0,a=r&255,A[k>>2]=a,A[k+4>>2]=a,A[k+8>>2]=a,A[k+12>>2]=a,K(i,
e,f),t=e+256|0;return}t=t-16|0,o()}function U2(i,k,a,r,e,f){return i=i|0,k=k|0,a=a|0,r=r|0,e=e|0,f=f|0,W0(A[i+17420>>2],A[i+17424>>2],a,r,f),1}function Z2(i,k,a,r,e){
i=i|0,k=k|0,a=a|0,r=r|0,e=e|0;var f=0,b=0,n=0,c=0,w=0;if(f=t-16|0,t=f,z0(i,2464,k,k+16|0),a)for(b=A[k+32>>2],n=A[k+36>>2],c=A[k+40>>2],w=A[k+44>>2],k=0;A[f>>2]=
k+b,A[f+4>>2]=k+n,A[f+8>>2]=k+c,A[f+12>>2]=k+w,V(J0(i,f,4,r,e),r,e),k=k+1|0,(a|0)!=(k|0););t=f+16|0}function z0(i,k,a,r){var e=0,f=0;e=t-96|0,t=e,f=A[i+17356>>2],
A[e+8>>2]=A[i+17352>>2],A[e+12>>2]=f,f=A[i+17348>>2],A[e>>2]=A[i+17344>>2],A[e+4>>2]=f,f=A[i+17364>>2],A[e+16>>2]=A[i+17360>>2],A[e+20>>2]=f,f=A[i+17372>>2],A[e+
24>>2]=A[i+17368>>2],A[e+28>>2]=f,f=A[i+17380>>2],A[e+32>>2]=A[i+17376>>2],A[e+36>>2]=f,f=A[i+17388>>2],A[e+40>>2]=A[i+17384>>2],A[e+44>>2]=f,f=A[k+4>>2],A[e+48>>
2]=A[k>>2],A[e+52>>2]=f,f=A[k+12>>2],A[e+56>>2]=A[k+8>>2],A[e+60>>2]=f,k=A[a+12>>2],A[e+72>>2]=A[a+8>>2],A[e+76>>2]=k,k=A[a+4>>2],A[e+64>>2]=A[a>>2],A[e+68>>2]=
k,k=A[r+12>>2],A[e+88>>2]=A[r+8>>2],A[e+92>>2]=k,k=A[r+4>>2],A[e+80>>2]=A[r>>2],A[e+84>>2]=k,g0(i+11648|0,e,6),t=e+96|0}function J0(i,k,a,r,e){var f=0,b=0,n=0,c=0,
w=0,u=0;f=t-32|0,t=f,c=A[i+17400>>2],b=c>>>2|0;A:{i:{e:{if(c>>>0<68){c=(U(e>>>0>b>>>0,5696)+i|0)+256|0,A[c+4>>2]=a,w=i+11648|0;f:{if((a|0)!=1){for(a=0;;){if(n=A[k+
12>>2],A[f+8>>2]=A[k+8>>2],A[f+12>>2]=n,n=A[k+4>>2],A[f>>2]=A[k>>2],A[f+4>>2]=n,A[f+16>>2]=a,A[f+20>>2]=a,A[f+24>>2]=a,A[f+28>>2]=a,K(w,f,2),V(w,i,b),a){if(n=U(
a-1|0,b),n>>>0>e>>>0)break i;if(u=e-n|0,u>>>0<b>>>0)break A;h0(i,b,(n<<4)+r|0,b)}if(K(c,i,b),a=a+1|0,!(U(b,a)>>>0<=e>>>0))break}break f}if(k=A[k>>2],A[f>>2]=k,A[f+
4>>2]=k,A[f+8>>2]=k,A[f+12>>2]=k,a=0,k=A[1233],A[f+16>>2]=A[1232],A[f+20>>2]=k,k=A[1235],A[f+24>>2]=A[1234],A[f+28>>2]=k,K(w,f,2),V(w,i,b),K(c,i,b),!e)break f;for(e=
(e<<4)+r|0;;){if(!b)break e;if(w=A[r+12>>2],n=A[r+8>>2],u=A[r+4>>2],k=(a>>>0)/(b>>>0)|0,k=A[((a-U(k,b)<<4)+i|0)+((k+1&3)<<2)>>2],A[f>>2]=k^A[r>>2],A[f+4>>2]=k^u,
A[f+8>>2]=k^n,A[f+12>>2]=k^w,K(c,f,1),a=a+1|0,r=r+16|0,(e|0)==(r|0))break}}return t=f+32|0,c}t=t-16|0,b>>>0>16&&o(),o()}o()}t=t-16|0;i:{if(i=e>>>0>=n>>>0,i){if(i)
break i;o()}o()}o()}t=t-16|0,b>>>0>u>>>0&&o(),o()}function D2(i,k,a,r,e,f){i=i|0,k=k|0,a=a|0,r=r|0,e=e|0,f=f|0;var b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,y=0,s=0,
Y=0,C=0,E=0,M=0,m=0,I=0,F=0,Z=0,D=0;b=t-864|0,t=b;A:{i:{e:{f:{r:{k:{h:{if(l=A[i+17424>>2],l>>>0>=2)for(w=A[i+17416>>2],h=w>>>1|0,y=w>>>2|0,s=w<<1,m=b+800|0,I=r-
w|0,Y=b+784|4,F=w>>>0<66;;){if(N(b,0,512),N(b+512|0,0,256),!F)break h;for(g=l>>>1|0,u=0;;){for(n=(u^-1)+g|0,C=n>>>0>=3?3:n,E=C+1|0,v=u+1|0,Z=u+2|0,D=u+3|0,n=0;;){
if(c=U(n+u|0,w)<<1,c>>>0>r>>>0)break A;if(M=r-c|0,M>>>0<s>>>0)break e;if(k0(b,h,n,a+c|0,s),c=(n|0)!=(C|0),n=n+1|0,!c)break}for(n=0,A[b+776>>2]=0,A[b+768>>2]=0,A[b+
772>>2]=0,A[b+784>>2]=0,A[Y>>2]=0,A[Y+4>>2]=0,A[Y+8>>2]=0,A[b+800>>2]=u,A[b+804>>2]=v,A[b+808>>2]=Z,A[b+812>>2]=D,A[b+824>>2]=E,A[b+816>>2]=b,A[b+820>>2]=h,c=b+
512|0,A[b+828>>2]=c,A[b+832>>2]=y,A[b+848>>2]=B,A[b+852>>2]=B,A[b+856>>2]=B,A[b+860>>2]=B,z0(i,6384,k,b+848|0),V(J0(i,m,E,b,h),c,y);;){if(c=U(n+u|0,w),c>>>0>r>>>
0)break A;if(v=r-c|0,v>>>0<w>>>0)break i;if(f0(b+512|0,y,n,a+c|0,w),c=(n|0)!=(C|0),n=n+1|0,!c)break}if(u=u+E|0,!(g>>>0>u>>>0))break}c=l&1;B:{if(!c)break B;if(n=
U(w,l),n>>>0>r>>>0)break k;if(u=U(l-1|0,w),u>>>0>n>>>0)break r;if(n=U(w,g),n>>>0>I>>>0)break f;if(!w)break B;W(a+n|0,a+u|0,w)}if(B=B+1|0,l=c+g|0,!(l>>>0>1))break}
k0(e,f,0,a,r),t=b+864|0;return}t=t-16|0,h>>>0>32&&o(),o()}t=t-16|0,r>>>0<n>>>0&&o(),o()}t=t-16|0;r:{k:{if(r>>>0>=u>>>0){if(r>>>0<n>>>0)break k;if(n>>>0>=u>>>0)break r;
o()}o()}o()}o()}o()}t=t-16|0,s>>>0>M>>>0&&o(),o()}t=t-16|0,w>>>0>v>>>0&&o(),o()}t=t-16|0;A:{if(i=r>>>0>=c>>>0,i){if(i)break A;o()}o()}o()}function L2(i,k,a,r,e,f){
i=i|0,k=k|0,a=a|0,r=r|0,e=e|0,f=f|0;var b=0,n=0;b=t-16|0,t=b,n=A[k+16>>2]-1|0,A[b>>2]=n,A[b+4>>2]=n,A[b+8>>2]=n,A[b+12>>2]=n,z0(i,6400,2464,b),V(J0(i,k,A[k+20>>
2],a,r),e,f),t=b+16|0}function N2(i,k){i=i|0,k=k|0;var a=0;A[i+8>>2]=A[k+11704>>2],a=A[k+11700>>2],A[i>>2]=A[k+11696>>2],A[i+4>>2]=a}function W2(i,k,a,r,e,f){i=
i|0,k=k|0,a=a|0,r=r|0,e=e|0,f=f|0;var b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0;b=t-1088|0,t=b;A:{i:{e:{f:{r:{if(Q[i+11736|0]!=2){W0(A[i+11700>>2],A[i+11704>>2],a,
r,f),k=1;break r}if(l=A[i+11696>>2],h=A[i+11700>>2],u=A[i+11704>>2],N(b+832|0,0,256),w=r>>>2|0,w)for(v=w>>>0>=16?16:w;B=(b+832|0)+(n<<4)|0,c=(n<<2)+a|0,c=Q[c|0]|
Q[c+1|0]<<8|(Q[c+2|0]<<16|Q[c+3|0]<<24),g=c&16711935,c=(g&255)<<24|(g&-256)>>>8|((c&16777215)<<8|(c&-16777216)>>>24)&16711935,A[B>>2]=c,A[B+4>>2]=c,A[B+8>>2]=c,
A[B+12>>2]=c,n=n+1|0,(v|0)!=(n|0););if(G[b+48|0]=7,A[b>>2]=k,A[b+4>>2]=k,A[b+8>>2]=k,A[b+12>>2]=k,A[b+16>>2]=0,A[b+20>>2]=0,A[b+24>>2]=0,A[b+28>>2]=0,A[b+32>>2]=
0,A[b+36>>2]=0,A[b+40>>2]=0,A[b+44>>2]=0,r>>>0>=68)break f;if(Q[i+11738|0]==1&&(a=b+320|0,N(a,0,512),C0(i,(r&124)>>>0>l>>>0,1,b,a,w),h0(b+832|0,w,a,32)),n=b+832|
0,W(b,n,256),a=b+256|0,N(a,0,64),r=b+320|0,N(r,0,256),G[b+880|0]=7,A[b+832>>2]=k,A[b+836>>2]=k,A[b+840>>2]=k,A[b+844>>2]=k,A[b+848>>2]=e,A[b+852>>2]=e,A[b+856>>
2]=e,A[b+860>>2]=e,A[b+864>>2]=0,A[b+868>>2]=0,A[b+872>>2]=0,A[b+876>>2]=0,k=l>>>2|0,l>>>0>=68)break e;if(L0(i,1,n,b,k,r,k),f0(r,16,0,a,64),u>>>0>=273)break i;if(h?
k=31-U0(h-1^h)|0:k=32,D0(a,64,k,1,f,u),!e){k=0;break r}for(r=A[i+11696>>2],a=A[i+11728>>2],n=0;;){if((n|0)!=(l|0)){if((n|0)==64)break A;if(e=(b+256|0)+n|0,w=n^-1,
k=0,n=n+1|0,c=Q[e|0],e=a-(r+w<<3)|0,e=a>>>0>=e>>>0?e:0,!(c<<(e>>>0>=8?8:e)&65280))continue;break r}break}if(k=0,u)for(n=0;k=A[(n<<2)+f>>2]+k|0,n=n+1|0,(u|0)!=(n|
0););k=A[i+11732>>2]==(k|0)}return t=b+1088|0,k|0}t=t-16|0,w>>>0>16&&o(),o()}t=t-16|0,k>>>0>16&&o(),o()}t=t-16|0,u>>>0>272&&o(),o()}t=t-16|0,o()}function H2(i,k,a,r,e){
i=i|0,k=k|0,a=a|0,r=r|0,e=e|0;var f=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,y=0,s=0,Y=0,C=0,E=0;f=t-576|0,t=f;A:{i:{if(Q[i+11738|0]==1){if(!a)break i;for(h=A[k+
32>>2],g=A[k+36>>2],v=A[k+40>>2],y=A[k+44>>2],s=e<<2,b=i+256|0,Y=i+11648|0,C=e>>>0<33;;){if(n=A[k+8>>2],u=A[k+12>>2],l=A[k>>2],B=A[k+4>>2],w=A[k+20>>2],A[f+80>>
2]=A[k+16>>2],A[f+84>>2]=w,w=A[k+28>>2],A[f+88>>2]=A[k+24>>2],A[f+92>>2]=w,G[f+48|0]=0,A[f>>2]=l,A[f+4>>2]=B,A[f+8>>2]=n,A[f+12>>2]=u,n=A[f+84>>2],A[f+16>>2]=A[f+
80>>2],A[f+20>>2]=n,n=A[f+92>>2],A[f+24>>2]=A[f+88>>2],A[f+28>>2]=n,u=c+h|0,A[f+32>>2]=u,l=c+g|0,A[f+36>>2]=l,B=c+v|0,A[f+40>>2]=B,w=c+y|0,A[f+44>>2]=w,Q[i+11738|
0]==1){if(n=f- -64|0,N(n,0,512),!C)break A;C0(i,T[i+11696>>2]<s>>>0,4,f,n,e),h0(r,e,n,32)}if(A[i+260>>2]=4,E=Q[i+11737|0],n=f- -64|0,W(n,Y,48),M0(!E,n,b,f),A[f+
64>>2]=u,A[f+68>>2]=l,A[f+72>>2]=B,A[f+76>>2]=w,$(b,n,2),K(b,r,e),V(b,r,e),c=c+1|0,(c|0)==(a|0))break}break i}if(b=A[k+12>>2],A[f+8>>2]=A[k+8>>2],A[f+12>>2]=b,b=
A[k+4>>2],A[f>>2]=A[k>>2],A[f+4>>2]=b,b=A[k+20>>2],A[f+16>>2]=A[k+16>>2],A[f+20>>2]=b,b=A[k+28>>2],A[f+24>>2]=A[k+24>>2],A[f+28>>2]=b,A[f+32>>2]=0,A[f+36>>2]=0,
A[f+40>>2]=0,A[f+44>>2]=0,G[f+112|0]=0,b=f- -64|0,W(b,f,48),A[i+260>>2]=4,n=Q[i+11737|0],W(f,i+11648|0,48),i=i+256|0,M0(!n,f,i,b),!a)break i;for(b=A[k+32>>2],n=
A[k+36>>2],h=A[k+40>>2],k=A[k+44>>2];A[f>>2]=b+c,A[f+4>>2]=n+c,A[f+8>>2]=c+h,A[f+12>>2]=k+c,$(i,f,2),K(i,r,e),V(i,r,e),c=c+1|0,(c|0)!=(a|0););}t=f+576|0;return}
t=t-16|0,e>>>0>32&&o(),o()}function M0(i,k,a,r){var e=0,f=0,b=0,n=0,c=0,w=0,u=0,l=0,B=0,h=0,g=0,v=0,y=0,s=0,Y=0,C=0,E=0,M=0,m=0,I=0,F=0,Z=0,D=0,L=0;e=t-112|0,t=
e,M=A[k>>2],m=A[k+4>>2],I=A[k+8>>2],F=A[k+12>>2],f=A[k+16>>2],b=A[k+20>>2],n=A[k+24>>2],c=A[k+28>>2],w=A[k+32>>2],u=A[k+36>>2],l=A[k+40>>2],B=A[k+44>>2],k=Q[r+48|
0],h=A[r>>2],g=A[r+4>>2],v=A[r+8>>2],y=A[r+12>>2],s=A[r+16>>2],Y=A[r+20>>2],C=A[r+24>>2],E=A[r+28>>2],Z=A[r+32>>2],D=A[r+36>>2],L=A[r+40>>2],r=A[r+44>>2];A:{if(!i){
A[e>>2]=M,A[e+4>>2]=m,A[e+8>>2]=I,A[e+12>>2]=F,A[e+16>>2]=0,A[e+20>>2]=0,A[e+24>>2]=0,A[e+28>>2]=0,A[e+32>>2]=f,A[e+36>>2]=b,A[e+40>>2]=n,A[e+44>>2]=c,A[e+48>>2]=
w,A[e+52>>2]=u,A[e+56>>2]=l,A[e+60>>2]=B,A[e+64>>2]=k,A[e+68>>2]=k,A[e+72>>2]=k,A[e+76>>2]=k,A[e+80>>2]=h,A[e+84>>2]=g,A[e+88>>2]=v,A[e+92>>2]=y,A[e+96>>2]=s,A[e+
100>>2]=Y,A[e+104>>2]=C,A[e+108>>2]=E,g0(a,e,7),A[e>>2]=Z>>>16,A[e+4>>2]=D>>>16,A[e+8>>2]=L>>>16,A[e+12>>2]=r>>>16,$(a,e,2),A[a+12>>2]=A[a+16>>2];break A}A[e>>2]=
M<<24|f>>>8,A[e+4>>2]=m<<24|b>>>8,A[e+8>>2]=I<<24|n>>>8,A[e+12>>2]=F<<24|c>>>8,A[e+16>>2]=f<<24|w>>>8,A[e+20>>2]=b<<24|u>>>8,A[e+24>>2]=n<<24|l>>>8,A[e+28>>2]=c<<
24|B>>>8,i=k<<16,A[e+32>>2]=i|(w<<24|h>>>16),A[e+36>>2]=i|(u<<24|g>>>16),A[e+40>>2]=i|(l<<24|v>>>16),A[e+44>>2]=i|(B<<24|y>>>16),A[e+48>>2]=h<<16|s>>>16,A[e+52>>
2]=g<<16|Y>>>16,A[e+56>>2]=v<<16|C>>>16,A[e+60>>2]=y<<16|E>>>16,A[e+64>>2]=s<<16|Z>>>16,A[e+68>>2]=Y<<16|D>>>16,A[e+72>>2]=C<<16|L>>>16,A[e+76>>2]=E<<16|r>>>16,
g0(a,e,5)}t=e+112|0}function z2(i,k,a,r,e,f){i=i|0,k=k|0,a=a|0,r=r|0,e=e|0,f=f|0;var b=0,n=0,c=0;b=t-112|0,t=b,c=A[k+20>>2],n=A[k+12>>2],A[b+72>>2]=A[k+8>>2],A[b+
76>>2]=n,n=A[k+4>>2],A[b+64>>2]=A[k>>2],A[b+68>>2]=n,A[b+80>>2]=0,A[b+84>>2]=0,A[b+88>>2]=0,A[b+92>>2]=0,A[b+96>>2]=0,A[b+100>>2]=0,A[b+104>>2]=0,A[b+108>>2]=0,
G[b+48|0]=1,W(b,b- -64|0,48),x0(i,c,b,a,r,e,f),t=b+112|0}r0=Q,o2(O);var t0=[null,h2,s2,Y2,C2,E2,M2,m2,I2,F2,U2,Z2,D2,L2,N2,V0,W2,H2,z2];function J2(){return p.byteLength>>
16}function d2(i){i=i|0;var k=J2()|0,a=k+i|0;if(k<a&&a<65536){var r=new ArrayBuffer(a<<16),e=new Int8Array(r);e.set(G),G=new Int8Array(r),q=new Int16Array(r),A=
new Int32Array(r),Q=new Uint8Array(r),x=new Uint16Array(r),T=new Uint32Array(r),m0=new Float32Array(r),l2=new Float64Array(r),p=r,r0=Q}return k}return{memory:Object.
create(Object.prototype,{grow:{value:d2},buffer:{get:function(){return p}}}),check:B2,finish:g2,plan:v2,start:y2,update:G2,window:Q2}}return u2({})}
